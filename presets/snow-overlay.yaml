version: 1
description: Flipping snow crystals on a transparent background, to lay over anything
design: 390x844
background: transparent

layers:
  - id: logo
    type: image
    source: ""
    position: [50%, 38%]
    width: 50%
    height: 24%

  - id: text
    type: text
    text: ""
    position: [50%, 60%]
    width: 82%
    height: 16%
    fontSize: 36
    weight: semibold
    shadow: { color: "#14306070", radius: 5, offset: [0, 1] }

  # A count keeps the same number of crystals in the air at every moment.
  - id: snow
    type: emitter
    shape: line
    position: [50%, 0]
    width: 100%
    coverFrame: true
    turbulence: { strength: 6, size: 220 }
    cells:
      - &crystal
        id: far
        contents: crystal
        count: 110
        crossing: [11s, 17s]
        size: 11
        scaleRange: 0.7
        direction: down
        emissionRange: 11deg
        flip: auto
        spinRange: 70deg
        sway: { distance: 14, period: 4s }
        color: "#ffffffc8"
      - { <<: *crystal, id: near, count: 36, crossing: [6s, 12s], size: 24, scaleRange: 0.9, color: white, sway: { distance: 22, period: 4s } }
