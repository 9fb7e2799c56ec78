extension Layer {
  /// What a layer shows. More kinds may be added, so give a `switch` over it a `default`.
  public enum Content: Sendable, Equatable {
    case gradient(Gradient)
    case shape(Shape)
    indirect case emitter(Emitter)
    case image(Image)
    case lottie(Lottie)
    case text(Text)
    case clouds(Clouds)
    case lightning(Lightning)
    case progress(ProgressIndicator)
    case mountains(Mountains)
    case firs(Firs)
    case precipitation(Precipitation)
    case video(Video)
    case group(Group)

    package var type: LayerType { parts.type }
    var record: any Record { parts.record }

    private var parts: (type: LayerType, record: any Record) {
      switch self {
      case .gradient(let value): (.gradient, value)
      case .shape(let value): (.shape, value)
      case .emitter(let value): (.emitter, value)
      case .image(let value): (.image, value)
      case .lottie(let value): (.lottie, value)
      case .text(let value): (.text, value)
      case .clouds(let value): (.clouds, value)
      case .lightning(let value): (.lightning, value)
      case .progress(let value): (.progress, value)
      case .mountains(let value): (.mountains, value)
      case .firs(let value): (.firs, value)
      case .precipitation(let value): (.precipitation, value)
      case .video(let value): (.video, value)
      case .group(let value): (.group, value)
      }
    }
  }
}

/// The values of a layer's `type`.
package enum LayerType: String, Choice {
  case gradient, shape, emitter, image, lottie, text, clouds, lightning, progress, mountains, firs
  case precipitation, video, group

  var empty: Layer.Content {
    switch self {
    case .gradient: .gradient(Gradient())
    case .shape: .shape(Shape())
    case .emitter: .emitter(Emitter())
    case .image: .image(Image())
    case .lottie: .lottie(Lottie())
    case .text: .text(Text())
    case .clouds: .clouds(Clouds())
    case .lightning: .lightning(Lightning())
    case .progress: .progress(ProgressIndicator())
    case .mountains: .mountains(Mountains())
    case .firs: .firs(Firs())
    case .precipitation: .precipitation(Precipitation())
    case .video: .video(Video())
    case .group: .group(Group())
    }
  }

  package var keys: [KeyDescription] { Swift.type(of: empty.record).descriptions }
}
