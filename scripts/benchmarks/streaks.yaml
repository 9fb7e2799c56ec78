# The streak benchmark: 10,000 live rain streaks, 3 by 36 pixels, slanted by 10 to 20 degrees.
version: 1
size: 1920x1080
background: "#1a4080"
layers:
  - id: rain
    type: emitter
    shape: rectangle
    position: [50%, 50%]
    width: 100%
    height: 100%
    cells:
      - id: drop
        contents: streak
        size: 3
        alignToVelocity: true
        color: "#ffffffa0"
        alphaRange: 0.6
        birthRate: 5000
        lifetime: 2
        emissionLongitude: 75deg
        emissionRange: 5deg
        velocity: 10
