version: 1
description: 50 mm/h of rain in a fresh wind, splashing on the ground
layers:
  - id: sky
    type: gradient
    colors: ["#141c2a", "#2c384b", "#566577"]
    smooth: true
  - id: ground
    type: shape
    anchor: bottom
    width: 100%
    height: 14%
    fill: ["#26313f", "#0c121c"]
  - id: rain
    type: precipitation
    kind: rain
    rate: 50mm/h
    wind: 25km/h
    gusts: 50km/h
    land: { on: ground, spread: 140 }
