# The sprite benchmark: 4,000 live colour pictures, 32 pixels wide, each at its own angle.
version: 1
size: 1920x1080
background: "#1a4080"
layers:
  - id: baubles
    type: emitter
    shape: rectangle
    position: [50%, 50%]
    width: 100%
    height: 100%
    cells:
      - id: bauble
        contents: bauble.svg
        size: 32
        color: "#ffffffe0"
        rotationRange: 360deg
        spin: 90deg
        birthRate: 2000
        lifetime: 2
        direction: down
        velocity: 10
