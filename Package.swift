// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "snowcast",
  targets: [
    .target(name: "SnowcastCore"),
    .target(name: "SnowcastTestSupport", dependencies: ["SnowcastCore"], path: "Tests/SnowcastTestSupport"),
  ]
)
