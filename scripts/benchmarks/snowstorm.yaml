version: 1
description: A blizzard, with heavy snow in a gale
layers:
  - id: sky
    type: gradient
    colors: ["#2b3a52", "#566a86", "#97a8be"]
    smooth: true
  - id: ground
    type: shape
    anchor: bottom
    width: 100%
    height: 14%
    fill: ["#c2cfe0", "#8497b4"]
  - id: snow
    type: precipitation
    kind: snow
    rate: 6mm/h
    wind: 70km/h
    gusts: 100km/h
    land: { on: ground, spread: 140, settle: 0.5s }
