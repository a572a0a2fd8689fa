// SPDX-License-Identifier: MIT OR GPL-2.0
/*
 * A Raspberry Pi's header, for a machine that has none: a GPIO chip, I2C bus 1 and SPI bus 0.
 * Everything above them (gpiolib, i2c-dev, spidev) is the kernel's own. Debian builds its kernel
 * without gpio-sim and i2c-stub, which would otherwise do.
 *
 * /dev/fakepi is the far end of the wires.
 *
 * Write "PIN MS" to hold a pin to ground for that long, as a button does.
 *
 * Read lines of "MICROSECONDS-SINCE-BOOT WHAT NUMBER HEX-BYTES":
 *   pin       output NUMBER has changed to 00 or 01
 *   released  the button on pin NUMBER has been let go
 *   i2c       these bytes were written to address NUMBER
 *   spi       these bytes were sent to chip select NUMBER
 */
#include <linux/delay.h>
#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/irq.h>
#include <linux/kfifo.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/pinctrl/pinconf-generic.h>
#include <linux/platform_device.h>
#include <linux/spi/spi.h>

#define PINS 54
#define SCREEN_ADDRESS 0x3c
#define LONGEST_MESSAGE 8192 /* i2c-dev's limit; spidev's is lower. */

static char *label = "pinctrl-bcm2711";
module_param(label, charp, 0);
MODULE_PARM_DESC(label, "The label of the header's GPIO chip");

static int chip_number;
module_param(chip_number, int, 0);
MODULE_PARM_DESC(chip_number, "The header is /dev/gpiochipN for this N");

static bool i2c, spi;
module_param(i2c, bool, 0);
MODULE_PARM_DESC(i2c, "Whether config.txt turns I2C on");
module_param(spi, bool, 0);
MODULE_PARM_DESC(spi, "Whether config.txt turns SPI on");

/* The log of what went out on the wires. */

static DEFINE_KFIFO(unread, char, 1 << 20);
static DEFINE_SPINLOCK(log_lock);
static DECLARE_WAIT_QUEUE_HEAD(log_readers);

static void log_bytes(const char *what, int number, const u8 *bytes, size_t count)
{
	static char line[64 + 2 * LONGEST_MESSAGE];
	unsigned long flags;
	char *end = line;

	spin_lock_irqsave(&log_lock, flags);
	end += sprintf(end, "%llu %s %d ", ktime_get_ns() / 1000, what, number);
	end = bin2hex(end, bytes, min_t(size_t, count, LONGEST_MESSAGE));
	*end++ = '\n';
	if (kfifo_avail(&unread) >= end - line)
		kfifo_in(&unread, line, end - line);
	else
		pr_warn_once("fakepi: the log is full, so lines are being lost\n");
	spin_unlock_irqrestore(&log_lock, flags);
	wake_up_interruptible(&log_readers);
}

/* The GPIO chip. An input that is not pulled up reads low, so a forgotten pull-up shows. */

static struct pin {
	bool is_output;
	u8 driven_high;
	bool pulled_up;
	bool grounded;
	bool interrupts;
	unsigned int edges;
} pins[PINS];

static int get_level(struct gpio_chip *chip, unsigned int number)
{
	struct pin *pin = &pins[number];

	if (pin->is_output)
		return pin->driven_high;
	return pin->pulled_up && !pin->grounded;
}

static void set_level(struct gpio_chip *chip, unsigned int number, int level)
{
	u8 high = level != 0;

	if (pins[number].driven_high != high)
		log_bytes("pin", number, &high, 1);
	pins[number].driven_high = high;
}

static int make_input(struct gpio_chip *chip, unsigned int number)
{
	set_level(chip, number, 0);
	pins[number].is_output = false;
	return 0;
}

static int make_output(struct gpio_chip *chip, unsigned int number, int level)
{
	pins[number].is_output = true;
	set_level(chip, number, level);
	return 0;
}

static int get_direction(struct gpio_chip *chip, unsigned int number)
{
	return pins[number].is_output ? GPIO_LINE_DIRECTION_OUT : GPIO_LINE_DIRECTION_IN;
}

static void free_pin(struct gpio_chip *chip, unsigned int number)
{
	make_input(chip, number);
}

static int set_pull(struct gpio_chip *chip, unsigned int number, unsigned long config)
{
	switch (pinconf_to_config_param(config)) {
	case PIN_CONFIG_BIAS_PULL_UP:
		pins[number].pulled_up = true;
		return 0;
	case PIN_CONFIG_BIAS_PULL_DOWN:
	case PIN_CONFIG_BIAS_DISABLE:
		pins[number].pulled_up = false;
		return 0;
	default:
		return -ENOTSUPP;
	}
}

static struct gpio_chip header = {
	.owner = THIS_MODULE,
	.base = -1,
	.ngpio = PINS,
	.get = get_level,
	.set = set_level,
	.direction_input = make_input,
	.direction_output = make_output,
	.get_direction = get_direction,
	.set_config = set_pull,
	.free = free_pin,
};

static void mask_interrupt(struct irq_data *irq)
{
	pins[irq->hwirq].interrupts = false;
	gpiochip_disable_irq(&header, irq->hwirq);
}

static void unmask_interrupt(struct irq_data *irq)
{
	gpiochip_enable_irq(&header, irq->hwirq);
	pins[irq->hwirq].interrupts = true;
}

static int choose_edges(struct irq_data *irq, unsigned int edges)
{
	pins[irq->hwirq].edges = edges;
	return 0;
}

static const struct irq_chip edge_interrupts = {
	.name = "fakepi",
	.irq_mask = mask_interrupt,
	.irq_unmask = unmask_interrupt,
	.irq_set_type = choose_edges,
	.flags = IRQCHIP_IMMUTABLE,
	GPIOCHIP_IRQ_RESOURCE_HELPERS,
};

static void ground(unsigned int number, bool grounded)
{
	struct pin *pin = &pins[number];
	int was_high = get_level(&header, number);
	unsigned int edge = was_high ? IRQ_TYPE_EDGE_FALLING : IRQ_TYPE_EDGE_RISING;

	pin->grounded = grounded;
	if (get_level(&header, number) != was_high && pin->interrupts && (pin->edges & edge))
		generic_handle_irq_safe(irq_find_mapping(header.irq.domain, number));
}

static int add_gpio(struct device *parent)
{
	int number, error;

	/* The kernel gives out the lowest free number, so other chips must take those first. */
	for (number = 0; number < chip_number; number++) {
		struct gpio_chip *other = devm_kzalloc(parent, sizeof(*other), GFP_KERNEL);

		if (!other)
			return -ENOMEM;
		other->label = "not-the-header";
		other->parent = parent;
		other->base = -1;
		other->ngpio = 4;
		error = gpiochip_add_data(other, NULL);
		if (error)
			return error;
	}
	header.label = label;
	header.parent = parent;
	header.irq.handler = handle_simple_irq;
	header.irq.default_type = IRQ_TYPE_NONE;
	gpio_irq_chip_set_chip(&header.irq, &edge_interrupts);
	return gpiochip_add_data(&header, NULL);
}

/* I2C, with only the screen on it. */

static int i2c_carry(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	struct i2c_msg *message;

	for (message = messages; message < messages + count; message++) {
		if (message->addr != SCREEN_ADDRESS)
			return -EREMOTEIO;
		/* As long as it would take at 400 kHz: nine clocks a byte, and one byte of address. */
		fsleep((message->len + 1) * 9 * USEC_PER_SEC / 400000);
		if (message->flags & I2C_M_RD)
			memset(message->buf, 0, message->len);
		else
			log_bytes("i2c", message->addr, message->buf, message->len);
	}
	return count;
}

static u32 i2c_abilities(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static int add_i2c(struct device *parent)
{
	static const struct i2c_algorithm algorithm = {
		.master_xfer = i2c_carry,
		.functionality = i2c_abilities,
	};
	static struct i2c_adapter adapter = {
		.owner = THIS_MODULE,
		.name = "fakepi",
		.nr = 1,
		.algo = &algorithm,
	};

	adapter.dev.parent = parent;
	return i2c_add_numbered_adapter(&adapter);
}

/* SPI, which only listens. */

static int spi_carry(struct spi_controller *bus, struct spi_device *device,
		     struct spi_transfer *transfer)
{
	if (transfer->tx_buf)
		log_bytes("spi", device->chip_select, transfer->tx_buf, transfer->len);
	if (transfer->rx_buf)
		memset(transfer->rx_buf, 0, transfer->len);
	return 0;
}

static int add_spi(struct device *parent)
{
	/* spidev serves only devices on its own list. This is one of them. */
	struct spi_board_info device = { .modalias = "dh2228fv", .max_speed_hz = 125000000 };
	struct spi_controller *bus = spi_alloc_master(parent, 0);
	int error;

	if (!bus)
		return -ENOMEM;
	bus->bus_num = 0;
	bus->num_chipselect = 1;
	bus->mode_bits = SPI_CPOL | SPI_CPHA | SPI_CS_HIGH | SPI_NO_CS;
	bus->transfer_one = spi_carry;
	error = spi_register_controller(bus);
	if (error)
		return error;
	return spi_new_device(bus, &device) ? 0 : -ENODEV;
}

/* /dev/fakepi */

static ssize_t press(struct file *file, const char __user *from, size_t count, loff_t *offset)
{
	char line[32] = "";
	unsigned int number, ms;

	if (count >= sizeof(line) || copy_from_user(line, from, count))
		return -EINVAL;
	if (sscanf(line, "%u %u", &number, &ms) != 2 || number >= PINS)
		return -EINVAL;
	ground(number, true);
	msleep(ms);
	ground(number, false);
	log_bytes("released", number, NULL, 0);
	return count;
}

static ssize_t read_log(struct file *file, char __user *to, size_t count, loff_t *offset)
{
	unsigned int copied;
	int error = wait_event_interruptible(log_readers, !kfifo_is_empty(&unread));

	if (error)
		return error;
	error = kfifo_to_user(&unread, to, count, &copied);
	if (error)
		return error;
	return copied;
}

static const struct file_operations far_end_operations = {
	.owner = THIS_MODULE,
	.write = press,
	.read = read_log,
};

static struct miscdevice far_end = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "fakepi",
	.fops = &far_end_operations,
};

/* There is no exit, and no tidying up after an error: the machine's boot then stops anyway. */
static int __init fakepi_init(void)
{
	struct platform_device *board = platform_device_register_simple("fakepi", -1, NULL, 0);
	int error;

	if (IS_ERR(board))
		return PTR_ERR(board);
	error = add_gpio(&board->dev);
	if (!error && i2c)
		error = add_i2c(&board->dev);
	if (!error && spi)
		error = add_spi(&board->dev);
	if (!error)
		error = misc_register(&far_end);
	return error;
}
module_init(fakepi_init);

MODULE_DESCRIPTION("A Raspberry Pi's header for a virtual machine");
MODULE_LICENSE("Dual MIT/GPL");
