connectors:
  Pi:
    <<: *pi
    pins: [7, 16, 36, 18, 30]
    pinlabels: [GPIO4, GPIO23, GPIO16, GPIO24, GND]
    notes: "30 goes to the breadboard's long rail,\nwhich the die's short legs share."
  Seats:
    <<: *part
    type: four LEDs
    pins: [star, heart, moon, triangle, all short legs]
    notes: Each named pin is one LED's long leg.
  R1: {<<: *resistor, type: 470 Ω}
  R2: {<<: *resistor, type: 470 Ω}
  R3: {<<: *resistor, type: 470 Ω}
  R4: {<<: *resistor, type: 470 Ω}

cables:
  W1: {<<: *wires, colors: [YE, GN, BU, VT, BK]}
  W2: {<<: *wires, colors: [YE, GN, BU, VT]}

connections:
  - [{Pi: [7]}, {W1: [1]}, {R1: [1]}, {W2: [1]}, {Seats: [star]}]
  - [{Pi: [16]}, {W1: [2]}, {R2: [1]}, {W2: [2]}, {Seats: [heart]}]
  - [{Pi: [36]}, {W1: [3]}, {R3: [1]}, {W2: [3]}, {Seats: [moon]}]
  - [{Pi: [18]}, {W1: [4]}, {R4: [1]}, {W2: [4]}, {Seats: [triangle]}]
  - [{Pi: [30]}, {W1: [5]}, {Seats: [all short legs]}]
