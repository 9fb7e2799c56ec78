version: 1
description: A white-out of gusting, swirling snow over half-hidden firs
design: 390x844

layers:
  - id: sky
    type: gradient
    colors: ["#36496a", "#65799b", "#aab9d0", "#ccd7e6"]
    stops: [0, 0.35, 0.7, 0.9]
    smooth: true

  - id: scenery
    type: group
    backdrop: true
    layers:
      - id: range
        type: mountains
        anchor: bottom
        position: [50%, 100% - 70]
        height: 200
        spacing: 250
        color: "#a5b4cd"
        shade: "#66799c"
        haze: "#b4c2d7"
        opacity: 0.6
        seed: 5
        portrait: { height: 300, spacing: 330, position: [50%, 100% - 110] }
      - &wood
        id: far-wood
        type: firs
        anchor: bottom
        position: [50%, 100% - 40]
        height: 110
        spacing: 8
        slope: [0.5, 0.3, 0.24, 0.46]
        color: "#8496b4"
        haze: "#c3cfe1"
        snow: 0
        portrait: { height: 170, spacing: 11, position: [50%, 100% - 70] }
      - id: near-wood
        type: firs
        anchor: bottom
        position: [50%, 100% - 34]
        height: 128
        spacing: 52
        variety: 0.55
        color: "#44587a"
        snowColor: "#c9d5e7"
        snowShade: "#8598b8"
        haze: "#b3c1d8d0"
        portrait: { height: 200, spacing: 70, position: [50%, 100% - 60] }
      - &fir
        id: left-fir
        type: firs
        anchor: bottom
        position: [8%, 100% - 16]
        height: 250
        color: "#24364f"
        snowColor: "#dbe4f2"
        snowShade: "#8ea1c0"
        haze: "#a9b8d170"
        snow: 0.9
        light: left
        portrait: { height: 380, position: [4%, 100% - 34] }
      - { <<: *fir, id: right-fir, position: [94%, 100% - 16], height: 190, portrait: { height: 280, position: [98%, 100% - 34] } }
      - id: drift
        type: shape
        anchor: bottom
        width: 100%
        height: 54
        viewBox: [0, 0, 1, 1]
        path: M-0.1 0.2C0.15 0 0.3 0.3 0.55 0.3S0.9 0 1.1 0.15V1.5H-0.1Z
        fill: ["#e3eaf5", "#b5c4dd"]
        feather: 1.5
        glow: { color: "#dfe7f3", radius: 14 }
        portrait: { height: 92 }

  # Sheets of blown snow, which hide the wood and show it again.
  - id: veils
    type: emitter
    backdrop: true
    shape: rectangle
    position: [50% - 260, 66%]
    width: 100% + 300
    height: 80%
    cells:
      - id: veil
        contents: soft-disc
        size: 460
        length: 130
        scaleRange: 0.8
        rotation: 9deg
        count: 12
        lifetime: 3s
        direction: right
        emissionLongitude: 9deg
        velocity: 190
        velocityRange: 120
        color: "#e4ebf62e"
        fadeIn: 1.5s
        fadeOut: 1.5s

  - id: far-snow
    type: emitter
    shape: rectangle
    position: [50% - 60, 50% - 30]
    width: 100% + 200
    height: 100% + 100
    wind: &wind 330
    gusts: &gusts { strength: 170 }
    turbulence: &swirls { strength: 50, size: 170 }
    shutter: 300deg
    # Fine snow fades in and out where it is, as it would in thick air.
    cells:
      - id: fine
        size: 8
        scaleRange: 0.8
        count: 4200
        birthJitter: 1
        lifetime: 1.6s
        fadeIn: 0.5s
        fadeOut: 0.5s
        direction: down
        emissionRange: 30deg
        velocity: 170
        velocityRange: 110
        depth: [1.6, 4]
        color: "#f4f8ffe0"

  - id: logo
    type: image
    source: ""
    position: [50%, 24%]
    width: 50%
    height: 24%
    portrait: { position: [50%, 29%], height: 18% }

  - id: text
    type: text
    text: ""
    position: [50%, 45%]
    width: 78%
    height: 16%
    fontSize: 40
    weight: bold
    shadow: { color: "#1c2d4c90", radius: 10 }

  - id: snow
    type: emitter
    shape: line
    position: [50%, 0]
    width: 100%
    coverFrame: true
    wind: *wind
    gusts: *gusts
    turbulence: *swirls
    shutter: 240deg
    aperture: 4
    cells:
      - &flakes
        id: middle
        size: 6.5
        scaleRange: 0.9
        birthRate: 110
        birthJitter: 1
        direction: down
        emissionRange: 20deg
        velocity: 210
        velocityRange: 90
        depth: [0.7, 1.7]
        sway: { distance: 8, period: 1s }
      - { <<: *flakes, id: near, birthRate: 9, depth: [0.22, 0.55], windResponse: 0.7, velocity: 160, color: "#ffffffb0" }
