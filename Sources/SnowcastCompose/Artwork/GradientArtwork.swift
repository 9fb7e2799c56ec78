import SnowcastCore
import SnowcastKernels
import SnowcastRaster
import SnowcastScene

struct GradientArtwork: Artwork {
  let gradient: Gradient

  func commands(size: SIMD2<Double>, in room: Room, on canvas: Canvas, _ clock: Clock) -> [DrawCommand] {
    let ramp: ColorRamp = ColorRamp(gradient, size: size, clock)
    let box: Rect = Rect(size: size)
    if canvas.isFilled(by: box) { return [.gradient(ramp.fill(on: canvas), Mix())] }
    return Brush.gradient(ramp).commands(Outline(box), .fill(evenOdd: false), within: box, on: canvas)
  }
}
