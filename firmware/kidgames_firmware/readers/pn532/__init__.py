"""The PN532, a 13.56 MHz reader, on a UART."""
