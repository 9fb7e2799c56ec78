// swift-tools-version: 6.2
import PackageDescription

/// Pixel and particle loops are tens of times slower unoptimised, so they are optimised in debug builds too.
let optimized: [SwiftSetting] = [.unsafeFlags(["-O"])]
/// Kernels check their own ranges once a sprite, not once a pixel.
let unchecked: [SwiftSetting] = [.unsafeFlags(["-Ounchecked"])]

let presets: [String] = [
  "christmas.yaml", "snowfall.yaml", "snow-overlay.yaml", "splash.yaml", "blizzard.yaml", "rain.yaml",
  "thunderstorm.yaml", "weather-card.yaml", "loader.yaml", "new-year.yaml", "starter.yaml",
  "snowcast-mark.json",
]

let page: [String] = [
  "api.js", "arrangement.js", "base.css", "bundle.js", "colour-controls.js", "controls.css", "controls.js",
  "design-panel.js", "dom.js", "editor.css", "export-dialog.js", "export-form.js", "export-job.js",
  "export.css", "field.js", "followed-file.js", "forms.js", "gallery.css", "gallery.js", "gesture.js",
  "handles.js", "history.js", "icon.svg", "icons.js", "index.html", "key-fields.js", "layer-tree.js",
  "layers-panel.js", "layers.js", "main.js", "notices.js", "panels.css", "player.js", "season.js",
  "sidebar.js",
  "stage.js", "storage.js", "transport.js", "tree.css", "uploads.js", "weather-panel.js", "words.js",
  "work.js", "yaml-panel.js", "yaml.css",
]

func library(_ name: String, pkgConfig: String, apt: String) -> Target {
  .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt([apt])])
}

#if arch(x86_64)
  let processorKernels: [Target] = [
    .target(
      name: "SnowcastKernelsAVX2", dependencies: ["SnowcastKernels", "CProcessor"],
      swiftSettings: unchecked + [.unsafeFlags(["-Xcc", "-march=x86-64-v3"])])
  ]
#else
  let processorKernels: [Target] = []
#endif

let package = Package(
  name: "snowcast",
  products: [
    .executable(name: "snowcast", targets: ["snowcast"]),
    .library(name: "SnowcastKit", targets: ["SnowcastKit"]),
  ],
  targets: processorKernels + [
    .systemLibrary(name: "CProcessor"),
    library("CArchive", pkgConfig: "libarchive", apt: "libarchive-dev"),
    library("CArchiveWrite", pkgConfig: "libarchive", apt: "libarchive-dev"),
    library("CCairo", pkgConfig: "cairo", apt: "libcairo2-dev"),
    library("CExif", pkgConfig: "libexif", apt: "libexif-dev"),
    library("CExpat", pkgConfig: "expat", apt: "libexpat1-dev"),
    library("CFFmpegDecode", pkgConfig: "libavcodec", apt: "libavcodec-dev"),
    library("CFFmpegEncode", pkgConfig: "libavformat", apt: "libavformat-dev"),
    library("CLcms", pkgConfig: "lcms2", apt: "liblcms2-dev"),
    library("CMicrohttpd", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev"),
    library("CPango", pkgConfig: "pangocairo", apt: "libpango1.0-dev"),
    library("CRlottie", pkgConfig: "rlottie", apt: "librlottie-dev"),
    library("CRsvg", pkgConfig: "librsvg-2.0", apt: "librsvg2-dev"),
    library("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev"),

    .target(name: "SnowcastCore", swiftSettings: optimized),
    .target(
      name: "SnowcastScene", dependencies: ["SnowcastCore", "CYAML"],
      resources: presets.map { .embedInCode("../../presets/\($0)") }),
    .target(name: "SnowcastKernels", dependencies: ["SnowcastCore"], swiftSettings: optimized),
    .target(
      name: "SnowcastKernelsPortable", dependencies: ["SnowcastKernels", "CProcessor"],
      swiftSettings: unchecked),
    .target(
      name: "SnowcastRaster",
      dependencies: ["SnowcastKernelsPortable", "CProcessor"]
        + processorKernels.map { .target(name: $0.name) },
      swiftSettings: unchecked),
    .target(name: "SnowcastParticles", dependencies: ["SnowcastCore"], swiftSettings: optimized),
    .target(
      name: "SnowcastAssets",
      dependencies: [
        "SnowcastCore", "CArchive", "CCairo", "CExif", "CFFmpegDecode", "CLcms", "CPango", "CRlottie",
        "CRsvg",
      ], swiftSettings: optimized),
    .target(
      name: "SnowcastCompose",
      dependencies: [
        "SnowcastScene", "SnowcastAssets", "SnowcastParticles", "SnowcastRaster", "SnowcastWeather",
      ],
      swiftSettings: optimized),
    .target(
      name: "SnowcastEncode", dependencies: ["SnowcastCore", "CFFmpegEncode", "CArchiveWrite"],
      swiftSettings: optimized),
    .target(name: "SnowcastDigest", dependencies: ["CFFmpegEncode"]),
    .target(name: "SnowcastWeather", dependencies: ["SnowcastCore", "SnowcastDigest"]),
    .target(name: "SnowcastInspect", dependencies: ["SnowcastAssets"], swiftSettings: optimized),
    .target(
      name: "SnowcastKit",
      dependencies: ["SnowcastCompose", "SnowcastEncode", "SnowcastInspect", "SnowcastWeather"],
      resources: ["destinations.yaml", "snippet.html"].map { .embedInCode("../../delivery/\($0)") }),
    .target(
      name: "SnowcastTable", dependencies: ["SnowcastCore", "CArchive", "CExpat"], swiftSettings: optimized),
    .target(
      name: "SnowcastStudio", dependencies: ["SnowcastKit", "SnowcastDigest", "CMicrohttpd"],
      resources: page.map { .embedInCode("../../studio/\($0)") }),
    .executableTarget(name: "snowcast", dependencies: ["SnowcastKit", "SnowcastStudio", "SnowcastTable"]),

    .systemLibrary(name: "CMalloc", path: "Tests/CMalloc"),
    .target(name: "SnowcastTestSupport", dependencies: ["SnowcastCore"], path: "Tests/SnowcastTestSupport"),
    .testTarget(
      name: "SnowcastAssetsTests", dependencies: ["SnowcastAssets", "SnowcastTestSupport", "CLcms"]),
    .testTarget(name: "SnowcastEncodeTests", dependencies: ["SnowcastEncode", "SnowcastTestSupport"]),
    .testTarget(name: "SnowcastRasterTests", dependencies: ["SnowcastRaster", "SnowcastTestSupport"]),
    .testTarget(name: "SnowcastSceneTests", dependencies: ["SnowcastScene", "SnowcastTestSupport"]),
    .testTarget(
      name: "SnowcastKitTests", dependencies: ["SnowcastKit", "SnowcastTestSupport", "CMalloc"],
      exclude: ["Goldens"]),
    .testTarget(name: "SnowcastPresetTests", dependencies: ["SnowcastKit", "SnowcastTestSupport"]),
    .testTarget(name: "SnowcastCommandTests", dependencies: ["snowcast", "SnowcastTestSupport"]),
    .testTarget(
      name: "SnowcastDeliveryTests", dependencies: ["snowcast", "SnowcastKit", "SnowcastTestSupport"]),
    .testTarget(
      name: "SnowcastWeatherModeTests", dependencies: ["snowcast", "SnowcastKit", "SnowcastTestSupport"]),
    .testTarget(
      name: "SnowcastStudioTests", dependencies: ["snowcast", "SnowcastStudio", "SnowcastTestSupport"]),
    .testTarget(name: "SnowcastTableTests", dependencies: ["SnowcastTable", "SnowcastTestSupport"]),
    .testTarget(name: "SnowcastBatchTests", dependencies: ["snowcast", "SnowcastTestSupport"]),
    .testTarget(name: "SnowcastWeatherTests", dependencies: ["SnowcastWeather", "SnowcastTestSupport"]),
  ]
)

// Only scripts/fuzz builds this, as libFuzzer gives it its `main`.
if Context.environment["SNOWCAST_FUZZ"] != nil {
  package.targets.append(
    .executableTarget(
      name: "SnowcastFuzz",
      dependencies: ["SnowcastAssets", "SnowcastScene", "SnowcastTable", "SnowcastWeather"],
      path: "Tests/SnowcastFuzz", swiftSettings: [.unsafeFlags(["-parse-as-library"])]))
}
