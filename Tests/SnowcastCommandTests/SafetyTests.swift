import Foundation
import SnowcastTestSupport
import Testing

struct SafetyTests {
  @Test(arguments: [SIGINT, SIGTERM, SIGKILL])
  func aSignalLeavesNothingAndSparesAnEarlierFile(signal: Int32) throws {
    let (folder, outputs) = (try SampleScene.folder(with: smallScene), try ScratchFolder())
    try outputs.write("old.mp4", "earlier")
    let (process, done) = (Process(), DispatchSemaphore(value: 0))
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    // A test run in the background would otherwise hand down an ignored SIGINT.
    process.arguments = [
      "--default-signal", executable, "export", folder["scene.yaml"], "--duration=1h", outputs["old.mp4"],
      "-o",
      outputs["new.webm"],
    ]
    process.standardError = FileHandle.nullDevice
    process.terminationHandler = { _ in done.signal() }
    try process.run()
    while process.isRunning, !isWriting(process.processIdentifier, into: outputs.path) { usleep(5000) }
    if process.isRunning { kill(process.processIdentifier, signal) }
    done.wait()
    #expect(process.terminationReason == .uncaughtSignal && process.terminationStatus == signal)
    #expect(try outputs.read("old.mp4") == Array("earlier".utf8))
    // Where a file cannot be made without a name, SIGKILL leaves a hidden one.
    #expect(outputs.names.filter { signal != SIGKILL || !$0.hasPrefix(".") } == ["old.mp4"])
  }

  private func isWriting(_ process: Int32, into folder: String) -> Bool {
    let (files, descriptors) = (FileManager.default, "/proc/\(process)/fd/")
    return ((try? files.contentsOfDirectory(atPath: descriptors)) ?? []).contains {
      (try? files.destinationOfSymbolicLink(atPath: descriptors + $0))?.hasPrefix(folder + "/") == true
    }
  }

  @Test(arguments: ["old.mp4", "old.y4m"])
  func aFailedWriteLeavesNothingAndSparesAnEarlierFile(name: String) throws {
    let folder = try SampleScene.folder(with: smallScene)
    try folder.write(name, "earlier")
    let names = folder.names
    let run = try folder.snowcast("export scene.yaml \(name) --quiet", under: "prlimit --fsize=1000")
    #expect(run.status == 1)
    #expect(run.errors.contains(name) && run.errors.contains("file too large"), "\(run.errors)")
    #expect(folder.names == names)
    #expect(try folder.read(name) == Array("earlier".utf8))
  }

  @Test(arguments: ["scene.yaml", "./logo.svg", "link", "base.yaml", "hidden.svg"])
  func anOutputNeverReplacesAnInput(name: String) throws {
    let folder = try SampleScene.folder(with: "extends: base.yaml")
    try folder.write(
      "base.yaml", "{ size: 16x16, layers: [{ type: image, source: hidden.svg, hidden: true }] }")
    try folder.write("hidden.svg", SampleScene.logo)
    try FileManager.default.createSymbolicLink(atPath: folder["link"], withDestinationPath: "logo.svg")
    let before = try folder.read(name)
    let run = try folder.snowcast("still scene.yaml --logo logo.svg --format rgba \(name)")
    #expect(
      run.errors
        == "snowcast: error: cannot write '\(name)': the scene reads that file; choose another name\n")
    #expect(run.status == 2)
    #expect(try folder.read(name) == before)
  }

  @Test(arguments: ["pipe:1.mp4", "file:a%03d.mp4", "-a b.mp4"])
  func aPathIsOnlyAPath(name: String) throws {
    let folder = try SampleScene.folder(with: smallScene)
    try folder.write("concat:logo%d.svg", SampleScene.logo)
    try folder.snowcast("export scene.yaml --logo concat:logo%d.svg --", name).succeeded()
    #expect(try folder.read(name)[4..<8].elementsEqual("ftyp".utf8))
  }
}
