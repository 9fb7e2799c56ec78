import SnowcastCore

/// Opens a picture of any supported kind.
package enum PictureFile {
  /// Room for the largest image allowed, at 8 bits and hardly compressed.
  static let byteLimit: Int = 4 * Limits.imagePixels

  /// Tells PNG, JPEG, WebP, SVG, Lottie JSON and .lottie apart by content.
  /// - Parameter images: Pictures to draw in place of a Lottie's image assets, by asset id or file name.
  package static func open(
    _ path: String, images: [String: String] = [:]
  ) throws(SnowcastError) -> any Picture {
    try open(PictureSource(path: path), images: images)
  }

  /// Opens a picture that is not a file.
  package static func open(
    bytes: [UInt8], name: String, images: [String: String] = [:]
  ) throws(SnowcastError) -> any Picture {
    try open(PictureSource(bytes: bytes, label: "'\(name)'"), images: images)
  }

  private static func open(
    _ source: PictureSource, images: [String: String]
  ) throws(SnowcastError) -> any Picture {
    switch source.kind {
    case .json, .zip:
      return try LottiePicture(source, swaps: images)
    default:
      let picture: any Picture = try still(source)
      guard images.isEmpty else {
        throw source.error("is not a Lottie animation, so it has no images to swap")
      }
      return picture
    }
  }

  static func still(_ source: PictureSource) throws(SnowcastError) -> any Picture {
    switch source.kind {
    case .png, .jpeg, .webp: return try RasterPicture(source)
    case .svg: return try SVGPicture(source)
    case .json, .zip: throw source.error("must be a still picture: PNG, JPEG, WebP or SVG")
    case .empty: throw source.error("is empty")
    case .gzip: throw source.error("is compressed twice; unpack it first")
    case .other(let name):
      throw source.error("is \(name ?? "not in a known format"); use PNG, JPEG, WebP, SVG or Lottie")
    }
  }
}
