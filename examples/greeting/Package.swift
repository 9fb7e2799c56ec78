// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "greeting",
  dependencies: [
    // Put the address that you cloned snowcast from here.
    .package(url: "https://example.com/snowcast.git", branch: "main")
  ],
  targets: [
    .executableTarget(name: "greeting", dependencies: [.product(name: "SnowcastKit", package: "snowcast")])
  ]
)
