import SnowcastCore

/// What can be learnt of an image without decoding it. libavcodec fills a cut-off picture with grey, and
/// which metadata it reports depends on its version, so the structure is walked here.
struct ImageContainer {
  /// How the four channels of a print JPEG are stored.
  enum Inks { case plain, inverted, invertedAsYCC }

  var size: PixelSize = PixelSize(width: 0, height: 0)
  /// What to hand to the decoder.
  var stream: [UInt8] = []
  var exif: [UInt8] = []
  var profile: [UInt8] = []
  var inks: Inks?
  /// The 8-bit grey level that stands for transparent.
  var transparentGrey: Int?
  var isAnimated: Bool = false

  init(_ source: PictureSource) throws(SnowcastError) {
    let isWhole: Bool =
      switch source.kind {
      case .png: readPNG(source.bytes)
      case .jpeg: readJPEG(source.bytes)
      default: readWebP(source.bytes)
      }
    guard Double(size.width) * Double(size.height) <= Double(Limits.imagePixels) else {
      throw source.error("is \(size), more than the limit of \(Limits.imagePixels / 1_000_000) megapixels")
    }
    guard isWhole else { throw source.error("is cut off before its end") }
    if isAnimated, source.kind == .webp { throw source.error("is an animated WebP; use a still or Lottie") }
    guard size.area > 0 else { throw source.error("is damaged: its header gives no size") }
  }

  private mutating func readPNG(_ bytes: [UInt8]) -> Bool {
    stream = Array(bytes.prefix(8))
    var greyDepth: Int?
    var offset: Int = 8
    while offset + 12 <= bytes.count {
      let body: Int = offset + 8
      let end: Int = body + bytes.bigEndian(at: offset, length: 4) + 4
      guard end <= bytes.count else { return false }
      switch String(decoding: bytes[offset + 4..<body], as: UTF8.self) {
      case "IHDR" where offset == 8:
        size.width = bytes.bigEndian(at: body, length: 4)
        size.height = bytes.bigEndian(at: body + 4, length: 4)
        if bytes.bigEndian(at: body + 9, length: 1) == 0 { greyDepth = Int(bytes[body + 8]) }
        stream += bytes[offset..<end]
      case "tRNS":
        // libavcodec cannot key out a grey of fewer than 8 bits.
        if let greyDepth, (1...8).contains(greyDepth) {
          transparentGrey = bytes.bigEndian(at: body, length: 2) * 255 / (1 << greyDepth - 1)
        } else {
          stream += bytes[offset..<end]
        }
      case "PLTE", "IDAT", "iCCP": stream += bytes[offset..<end]
      case "eXIf": exif = Array(bytes[body..<end - 4])
      case "acTL": isAnimated = true
      case "IEND":
        stream += bytes[offset..<end]
        return true
      default: break
      }
      offset = end
    }
    return false
  }

  private mutating func readWebP(_ bytes: [UInt8]) -> Bool {
    let length: Int = bytes.littleEndian(at: 4, length: 4) + 8
    stream = Array(bytes.prefix(length))
    var offset: Int = 12
    while offset + 8 <= stream.count {
      let body: Int = offset + 8
      let end: Int = body + stream.littleEndian(at: offset + 4, length: 4)
      guard end <= stream.count else { return false }
      switch String(decoding: stream[offset..<offset + 4], as: UTF8.self) {
      case "VP8 ":
        size.width = stream.littleEndian(at: body + 6, length: 2) & 0x3FFF
        size.height = stream.littleEndian(at: body + 8, length: 2) & 0x3FFF
      case "VP8L":
        let bits: Int = stream.littleEndian(at: body + 1, length: 4)
        size = PixelSize(width: bits & 0x3FFF + 1, height: bits >> 14 & 0x3FFF + 1)
      case "ANIM": isAnimated = true
      case "EXIF": exif = Array(stream[body..<end])
      case "ICCP": profile = Array(stream[body..<end])
      default: break
      }
      offset = end + end & 1
    }
    return stream.count == length
  }
}
