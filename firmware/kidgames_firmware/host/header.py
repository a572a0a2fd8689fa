"""The 40-pin header. Settings give GPIO numbers, but a person with a wire counts positions."""

# The position of GPIO 0, 1, 2 and so on.
POSITIONS = (
    *(27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33),
    *(8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13),
)
# The GPIOs that belong to none of I2C, SPI, the UART and I2S.
OF_NO_INTERFACE = (4, 5, 6, 12, 13, 16, 17, 22, 23, 24, 25, 26, 27)


def pin_name(gpio: int) -> str:
    return f"pin {POSITIONS[gpio]} (GPIO{gpio})"
