connectors:
  Pi:
    <<: *pi
    pins: [20, 17, 23, 19, 22, 3, 24]
    pinlabels: [GND, 3V3, GPIO11, GPIO10, GPIO25, GPIO2, GPIO8]
  Screen:
    <<: *part
    type: SPI OLED
    pins: [GND, VCC, SCK, SDA, RES, DC, CS]
    notes: "SCK may be marked SCL, CLK or D0.\nSDA may be marked DIN, MOSI or D1."

cables:
  W: {<<: *wires, colors: [BK, OG, YE, BU, VT, GN, GY]}

connections:
  - [{Pi: [20, 17, 23, 19, 22, 3, 24]}, {W: [1, 2, 3, 4, 5, 6, 7]}, {Screen: [GND, VCC, SCK, SDA, RES, DC, CS]}]
