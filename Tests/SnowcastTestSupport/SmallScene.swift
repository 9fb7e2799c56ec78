/// Six lines, and quick to export.
package let smallScene = """
  size: 64x48
  design: 64x48
  duration: 0.5s
  layers:
    - { id: sky, type: gradient, colors: [navy, teal] }
    - { id: snow, type: emitter, cells: [{ id: near, birthRate: 40, lifetime: 1s, velocity: 40, emissionRange: pi }] }

  """
