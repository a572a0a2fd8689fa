connectors:
  Pi:
    <<: *pi
    pins: [29, 31, 33, 37, 30]
    pinlabels: [GPIO5, GPIO6, GPIO13, GPIO26, GND]
    notes: "30 goes to the breadboard's long rail.\n31, 33 and 37 each go to a row\nthat holds two resistors."
  Die:
    <<: *part
    type: seven LEDs, seen from the front
    pins: [centre, top right, bottom left, top left, bottom right, left, right, all short legs]
    notes: Each named pin is one LED's long leg.
  R1: {<<: *resistor, type: 470 Ω}
  R2: {<<: *resistor, type: 470 Ω}
  R3: {<<: *resistor, type: 470 Ω}
  R4: {<<: *resistor, type: 470 Ω}
  R5: {<<: *resistor, type: 470 Ω}
  R6: {<<: *resistor, type: 470 Ω}
  R7: {<<: *resistor, type: 470 Ω}

cables:
  W1: {<<: *wires, colors: [YE, GN, GN, BU, BU, VT, VT, BK]}
  W2: {<<: *wires, colors: [YE, GN, GN, BU, BU, VT, VT]}

connections:
  - [{Pi: [29]}, {W1: [1]}, {R1: [1]}, {W2: [1]}, {Die: [centre]}]
  - [{Pi: [31]}, {W1: [2]}, {R2: [1]}, {W2: [2]}, {Die: [top right]}]
  - [{Pi: [31]}, {W1: [3]}, {R3: [1]}, {W2: [3]}, {Die: [bottom left]}]
  - [{Pi: [33]}, {W1: [4]}, {R4: [1]}, {W2: [4]}, {Die: [top left]}]
  - [{Pi: [33]}, {W1: [5]}, {R5: [1]}, {W2: [5]}, {Die: [bottom right]}]
  - [{Pi: [37]}, {W1: [6]}, {R6: [1]}, {W2: [6]}, {Die: [left]}]
  - [{Pi: [37]}, {W1: [7]}, {R7: [1]}, {W2: [7]}, {Die: [right]}]
  - [{Pi: [30]}, {W1: [8]}, {Die: [all short legs]}]
