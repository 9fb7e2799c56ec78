version: 1
description: Fireworks over snowy hills, with tumbling confetti

variables:
  greeting: Happy New Year

layers:
  - id: sky
    type: gradient
    colors: ["#04040f", "#0d0c2b", "#251a4f", "#5a3270"]
    stops: [0, 0.4, 0.72, 0.95]
    smooth: true

  - id: stars
    type: emitter
    backdrop: true
    shape: rectangle
    anchor: top
    width: 100%
    height: 75%
    cells:
      - { id: faint, size: 3.2, scaleRange: 0.8, count: 300, lifetime: 10s, fadeIn: 2s, fadeOut: 2s, color: "#dcd6ff70", alphaRange: 0.5 }

  # A rocket leaves a trail, and bursts when it dies. Its sparks take on its colour.
  - id: fireworks
    type: emitter
    shape: line
    position: [50%, 100% - 90]
    width: 78%
    renderMode: additive
    shutter: 360deg
    portrait: { velocity: 1.55, birthRate: 1.8 }
    cells:
      - id: rocket
        size: 9
        birthRate: 2
        birthJitter: 0.5
        lifetime: 1.5s
        lifetimeRange: 0.4s
        direction: up
        emissionRange: 7deg
        velocity: 1010
        velocityRange: 420
        drag: 0.9
        yAcceleration: 150
        scaleRange: 0.3
        colors: ["#ffc35c", "#ffd98a", "#ff6f91", "#6fd0ff", "#c38bff", "#ff9d52"]
        fadeOut: 0.5s
        cells:
          - id: exhaust
            size: 5
            birthRate: 90
            birthJitter: 1
            duration: 1.2s
            lifetime: 0.6s
            lifetimeRange: 0.5s
            velocity: 16
            emissionRange: pi
            yAcceleration: 60
            overLife: { alpha: [0.8, 0.3, 0] }
          - id: flash
            on: death
            contents: glow
            size: 1200
            lifetime: 0.9s
            overLife: { alpha: [0, 0.5, 0.36, 0.24, 0.15, 0.09, 0.05, 0.02, 0] }
          - id: sparks
            on: death
            burst: 130
            size: 8
            lifetime: 2.4s
            lifetimeRange: 0.9s
            velocity: 580
            velocityRange: 70
            emissionRange: pi
            emissionLatitudeRange: 90deg
            drag: 1.9
            yAcceleration: 90
            twinkle: { amount: 0.35, period: 0.3s }
            overLife: { alpha: [1, 1, 1, 0.8, 0], scale: [1.1, 1, 0.6] }
            cells:
              - id: trail
                contents: streak
                size: 3.2
                length: 26
                birthRate: 20
                duration: 1.5s
                lifetime: 0.85s
                inheritVelocity: 0.04
                overLife: { alpha: [0.62, 0.4, 0.2, 0], scale: [1, 0.7] }

  - id: scenery
    type: group
    backdrop: true
    layers:
      - id: range
        type: mountains
        anchor: bottom
        position: [50%, 100% - 50]
        height: 220
        spacing: 380
        color: "#5d4a8e"
        shade: "#241c50"
        haze: "#4b3172"
        seed: 6
        portrait: { height: 320, spacing: 460 }
      - id: far-wood
        type: firs
        anchor: bottom
        height: 150
        spacing: 8
        slope: [0.76, 0.6, 0.46, 0.5, 0.72]
        color: "#1d1644"
        haze: "#33245c"
        snow: 0
      - id: near-wood
        type: firs
        anchor: bottom
        height: 170
        spacing: 22
        variety: 0.6
        slope: [0.4, 0.16, 0.05, 0.05, 0.16, 0.4]
        color: "#080719"
        snow: 0

  - id: logo
    type: image
    source: ""
    anchor: bottom
    position: [50%, 50%]
    width: 34%
    height: 20%
    portrait: { width: 56%, height: 14%, position: [50%, 53%] }

  - id: greeting
    type: text
    text: ${greeting}
    position: [50%, 61%]
    width: 84%
    height: 18%
    fontSize: 132
    weight: semibold
    letterSpacing: -2
    portrait: { fontSize: 112 }
    color: "#fff3d6"
    glow: { color: "#ffb65c90", radius: 22 }
    shadow: { color: "#05031aa0", radius: 14 }

  - id: confetti
    type: emitter
    shape: line
    position: [50%, 0]
    width: 100%
    coverFrame: true
    turbulence: { strength: 30, size: 420 }
    aperture: 9
    haze: 3
    cells:
      - id: paper
        contents: square
        size: 11
        length: 19
        scaleRange: 0.5
        birthRate: 9
        birthJitter: 1
        direction: down
        emissionRange: 12deg
        velocity: 150
        velocityRange: 60
        depth: [0.6, 2]
        sway: { distance: 30, period: 2.2s }
        spinRange: 240deg
        flip: 260deg
        flipRange: 300deg
        tumble: 330deg
        tumbleRange: 400deg
        colors: ["#ffd166", "#f5b942", "#fff0c4", "#ff7aa2", "#7fd4ff"]
