"""The MFRC522's registers and their bits, as far as reading a UID needs them."""

COMMAND = 0x01
IDLE, CALCULATE_CRC, TRANSCEIVE, SOFT_RESET = 0x00, 0x03, 0x0C, 0x0F

# In these two, a write sets the bits given if bit 7 is set, and otherwise clears them.
INTERRUPTS, MORE_INTERRUPTS = 0x04, 0x05
RECEIVED, TIMED_OUT = 0x20, 0x01
CRC_DONE = 0x04

ERRORS = 0x06
COLLIDED = 0x08
# Protocol, parity and overflow.
GARBLED = 0x13

FIFO, FIFO_LEVEL = 0x09, 0x0A
FLUSH = 0x80

# Bits 0 to 2: how many bits of the last byte to send. Bits 4 to 6: where the answer's first goes.
BIT_FRAMING = 0x0D
START_SENDING = 0x80

# Bits 0 to 4: the first received bit on which tags differed, from 1; 0 means 32.
COLLISION = 0x0E
NO_POSITION = 0x20

ANTENNA = 0x14
FIELD_OFF, FIELD_ON = 0x80, 0x83

MODULATION = 0x15
FULL_DEPTH = 0x40

CRC_HIGH, CRC_LOW = 0x21, 0x22

TIMER_MODE, TIMER_PRESCALER, TIMER_HIGH, TIMER_LOW = 0x2A, 0x2B, 0x2C, 0x2D
STARTS_AFTER_SENDING = 0x80

VERSION = 0x37

# On the bus, a register's number is shifted left once, with this bit set to read it.
READ = 0x80
