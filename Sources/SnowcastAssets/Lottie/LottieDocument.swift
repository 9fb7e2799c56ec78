import SnowcastCore

/// A Lottie file, unpacked and parsed, with the images that it draws.
struct LottieDocument {
  struct Image {
    let picture: any Picture
    /// Where it is drawn, in the units of the layers that use it.
    let frame: Rect
  }

  let source: PictureSource
  let root: JSON
  let size: SIMD2<Double>
  let frameRate: Double
  let firstFrame: Double
  let duration: Double
  /// By asset id.
  private(set) var images: [String: Image] = [:]
  private(set) var warnings: [String] = []
  private(set) var files: [String]
  private let archive: LottieArchive?

  init(_ source: PictureSource, swaps: [String: String]) throws(SnowcastError) {
    self.source = source
    files = source.files
    archive = source.kind == .zip ? try LottieArchive(source) : nil
    do {
      root = try JSON(lottie: archive?.animation ?? source.bytes)
    } catch {
      throw source.error(error.predicate)
    }
    guard case .array = root["layers"] else { throw source.error("is JSON, but not a Lottie animation") }
    guard let width = root["w"].number, let height = root["h"].number, width >= 1, height >= 1,
      max(width, height) <= 1e6
    else { throw source.error("needs a width and height ('w' and 'h') from 1 to 1000000") }
    guard let rate = root["fr"].number, (0.01...10_000).contains(rate) else {
      throw source.error("needs a frame rate ('fr') from 0.01 to 10000")
    }
    size = SIMD2(width, height)
    frameRate = rate
    firstFrame = root["ip"].number ?? 0
    duration = ((root["op"].number ?? 0) - firstFrame) / rate
    guard duration > 0 else { throw source.error("has no frames: 'op' must be greater than 'ip'") }
    guard abs(firstFrame) / rate + duration <= Limits.seconds else {
      throw source.error("runs past the limit of \(Int(Limits.seconds)) seconds")
    }
    warnings = archive?.warnings ?? []
    try loadImages(swaps: swaps)
  }

  private mutating func loadImages(swaps: [String: String]) throws(SnowcastError) {
    let assets: [JSON] = root["assets"].elements.filter { $0["p"].string != nil }
    let known: [String] = assets.flatMap(Self.names)
    if let unknown = swaps.keys.sorted().first(where: { !known.contains($0) }) {
      throw source.error("has no image '\(unknown)'; \(NearMiss.hint(for: unknown, in: known))")
    }
    let layers: [JSON] = ([root] + root["assets"].elements).flatMap { $0["layers"].elements }
    let used: Set<String> = Set(
      layers.filter { $0["ty"].integer == 2 && !$0["hd"].isTrue }.compactMap { $0["refId"].identifier })
    var pixels: Double = 0
    for asset in assets {
      guard let id = asset["id"].identifier else { continue }
      let swap: String? = Self.names(of: asset).lazy.compactMap { swaps[$0] }.first
      guard used.contains(id) || swap != nil else { continue }
      let picture: any Picture = try PictureFile.still(try imageSource(of: asset, swap: swap))
      let natural: SIMD2<Double> = picture.naturalSize
      if picture is RasterPicture { pixels += natural.x * natural.y }
      guard pixels <= Double(Limits.imagePixels) else {
        throw source.error(
          "has more than the limit of \(Limits.imagePixels / 1_000_000) megapixels of images")
      }
      let declared: SIMD2<Double> = SIMD2(asset["w"].number ?? 0, asset["h"].number ?? 0)
      let box: SIMD2<Double> = all(declared .>= 1) && all(declared .<= 1e6) ? declared : natural
      // The user's picture keeps its shape inside the box of the one that it replaces.
      let drawn: SIMD2<Double> = swap == nil ? box : natural * (box / natural).min()
      images[id] = Image(picture: picture, frame: Rect(origin: (box - drawn) / 2, size: drawn))
      warnings += picture.warnings
      files += picture.files.filter { !files.contains($0) }
    }
  }

  private func imageSource(of asset: JSON, swap: String?) throws(SnowcastError) -> PictureSource {
    if let swap { return try PictureSource(path: swap) }
    let name: String = asset["p"].string ?? ""
    if name.hasPrefix("data:") || name.hasPrefix("http:") || name.hasPrefix("https:") {
      return try PictureLink.follow(name, from: source)
    }
    if let archive { return try archive.image(named: name) }
    // Players join the two parts to the animation's folder, even when the first starts with a slash.
    let parts: [String] = [String((asset["u"].string ?? "").trimmingSlashes), name].filter { !$0.isEmpty }
    return try PictureLink.follow(parts.joined(separator: "/"), from: source)
  }

  /// What an image may be called when swapping it.
  private static func names(of asset: JSON) -> [String] {
    let file: String? = asset["p"].string.flatMap { $0.hasPrefix("data:") ? nil : $0.lastPathPart }
    return [asset["id"].identifier, file].compactMap { $0 }
  }
}

extension String {
  var lastPathPart: String { String(split(separator: "/").last ?? "") }

  fileprivate var trimmingSlashes: Substring { drop { $0 == "/" }.dropLast(hasSuffix("/") ? 1 : 0) }
}
