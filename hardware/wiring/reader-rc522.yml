connectors:
  Pi:
    <<: *pi
    pins: [26, 23, 19, 21, 6, 1]
    pinlabels: [GPIO7, GPIO11, GPIO10, GPIO9, GND, 3V3]
    notes: "An SPI screen uses 23 and 19 too:\njoin each in a breadboard row."
  RC522:
    <<: *part
    type: 3V3 only. 5V destroys it
    pins: [SDA, SCK, MOSI, MISO, IRQ, GND, RST, 3.3V]
    notes: "Leave IRQ free. Join RST, 3.3V\nand pin 1 in a breadboard row."

cables:
  W: {<<: *wires, colors: [GY, YE, BU, GN, BK, OG, OG]}

connections:
  - [{Pi: [26, 23, 19, 21, 6, 1, 1]}, {W: [1, 2, 3, 4, 5, 6, 7]}, {RC522: [SDA, SCK, MOSI, MISO, GND, RST, 3.3V]}]
