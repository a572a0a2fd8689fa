connectors:
  Pi:
    <<: *pi
    pins: [32, 34]
    pinlabels: [GPIO12, GND]
  R1: {<<: *resistor, type: 470 Ω}
  Buzzer:
    <<: *part
    type: passive piezo
    pins: [plus, minus]

cables:
  W1: {<<: *wires, colors: [VT]}
  W2: {<<: *wires, colors: [VT]}
  W3: {<<: *wires, colors: [BK]}

connections:
  - [{Pi: [32]}, {W1: [1]}, {R1: [1]}, {W2: [1]}, {Buzzer: [plus]}]
  - [{Pi: [34]}, {W3: [1]}, {Buzzer: [minus]}]
