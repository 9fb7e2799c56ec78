import SnowcastAssets
import SnowcastCore
import SnowcastScene

/// Opens a scene's pictures and fonts, each once, and makes the artwork of its layers.
final class AssetLibrary {
  private let notes: Notes
  private var pictures: [String: (any Picture)?] = [:]

  init(notes: Notes) { self.notes = notes }

  /// Nil for a layer that has no box to draw in, or whose file is at fault.
  func artwork(for layer: Layer, dice: Dice) -> (any Artwork)? {
    let place: Place? = layer.origin.place
    switch layer.content {
    case .gradient(let gradient): return GradientArtwork(gradient: gradient)
    case .shape(let shape): return ShapeArtwork(shape, isPlaced: layer.position != nil)
    case .progress(let indicator): return ProgressArtwork(indicator: indicator)
    case .lightning(let lightning): return LightningArtwork(lightning: lightning, dice: dice)
    case .mountains(let mountains): return MountainsArtwork(mountains: mountains, dice: dice[mountains.seed])
    case .firs(let firs): return FirsArtwork(firs: firs, dice: dice[firs.seed])
    case .image(let image):
      let settings: Lottie = Lottie(image.source) { ($0.fit, $0.color) = (image.fit, image.color) }
      return picture(image.source, for: place).map {
        PictureArtwork(picture: $0, settings: settings, place: place)
      }
    case .lottie(let lottie):
      return picture(lottie.source, images: lottie.images, for: place).map {
        PictureArtwork(picture: $0, settings: lottie, place: place)
      }
    case .text(let text):
      return text.text.trimmed.isEmpty
        ? nil : typeface(text.font, for: place).map { TextArtwork(text, typeface: $0, of: layer) }
    case .emitter(let emitter):
      openPictures(of: emitter.cells)
      return nil
    case .video(let video): return VideoArtwork.open(video, of: layer, notes: notes)
    case .clouds, .precipitation, .group: return nil
    }
  }

  private func openPictures(of cells: [Cell]) {
    for cell in cells where !cell.isHidden {
      if case .image(let file) = cell.contents { _ = picture(file, for: cell.origin.place) }
      openPictures(of: cell.cells)
    }
  }

  func picture(_ file: AssetPath, images: [String: AssetPath] = [:], for place: Place?) -> (any Picture)? {
    guard !file.path.isEmpty else { return nil }
    if images.isEmpty, let known = pictures[file.path] { return known }
    let place: Place? = file.origin.place ?? place
    let swaps: [String: String] = images.mapValues(\.path)
    let picture: (any Picture)? = notes.attempt(at: place) {
      guard file.path.hasPrefix(AssetPath.builtInPrefix) else {
        guard swaps.isEmpty, let cache = PictureCache.current else {
          return try PictureFile.open(file.path, images: swaps)
        }
        return try cache.picture(at: file.path) { try PictureFile.open(file.path) }
      }
      guard let bytes = Preset.assets[file.path] else {
        let hint: String = NearMiss.hint(for: file.path, in: Preset.assets.keys.sorted())
        throw SnowcastError.badInput("there is no \(file.path.quoted); \(hint)")
      }
      return try PictureFile.open(bytes: bytes, name: file.path, images: swaps)
    }
    for warning in picture?.warnings ?? [] { notes.warn(warning, at: place) }
    notes.files += picture?.files ?? []
    if images.isEmpty { pictures[file.path] = .some(picture) }
    return picture
  }

  private func typeface(_ font: Font, for place: Place?) -> Typeface? {
    switch font {
    case .family(let name): return notes.attempt(at: place) { try Typeface.family(name) }
    case .file(let file):
      notes.files.append(file.path)
      return notes.attempt(at: file.origin.place ?? place) { try Typeface.file(file.path) }
    }
  }
}
