"""The plain loop anyone would write: gpiozero's Button, luma's canvas, Adafruit's PN532 driver."""

import threading

import serial
from adafruit_pn532.uart import PN532_UART
from gpiozero import Button
from luma.core.interface.serial import i2c
from luma.core.render import canvas
from luma.oled.device import ssd1306


def loop(port, pins):
    oled, drawing, count = ssd1306(i2c(port=1)), threading.Lock(), 0

    def show(what="roll"):
        nonlocal count
        with drawing, canvas(oled) as draw:
            count += 1
            draw.text((0, 0), f"{what} {count}", fill="white")
            left = 64 * (count % 2)
            draw.rectangle((left, 24, left + 30, 54), fill="white")

    show("ready")
    button = Button(17, pin_factory=pins)
    button.when_pressed = lambda: show()
    reader = PN532_UART(serial.Serial(port, 115_200, timeout=0.1))
    reader.SAM_configuration()
    last = None
    while True:
        try:
            uid = reader.read_passive_target(timeout=0.5)
        except RuntimeError:
            # A tag that arrives just as the driver gives up confuses it.
            continue
        if uid and uid != last:
            show(uid.hex())
        last = uid
