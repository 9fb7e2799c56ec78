import CMalloc
import Foundation
import SnowcastKit
import SnowcastTestSupport
import Testing

struct LeakTests {
  /// What the process holds.
  private struct Holdings {
    let heapBytes: Int
    let residentBytes: Int
    let descriptors: Int

    init() throws {
      malloc_trim(0)
      let heap = mallinfo2()
      heapBytes = heap.uordblks + heap.hblkhd
      let pages = try String(contentsOfFile: "/proc/self/statm", encoding: .utf8).split(separator: " ")[1]
      residentBytes = try #require(Int(pages)) * Int(getpagesize())
      descriptors = try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd").count
    }
  }

  private static let scene = """
    size: 64x64
    design: 64x64
    duration: 0.4s
    fps: 10
    variables: { words: Hi, logo: logo.svg, clip: clip.mp4 }
    layers:
      - { type: video, source: "${clip}" }
      - { type: image, source: "${logo}", width: 30 }
      - { type: lottie, source: move.json, width: 40 }
      - { type: text, text: "${words}", fontSize: 12 }
      - { type: emitter, cells: [{ velocity: 30, emissionRange: pi, lifetime: 1s }] }
    """

  /// HEVC is left out: x265 3.5 keeps about 4 kB of each encoder, and fills megabytes of tables as it goes.
  private static let endings = ["mp4", "webm", "mov", "gif", "webp", "apng", "zip", "y4m", "rgba"]

  /// Of each five, one is cancelled and one fails. Every format meets each end.
  private static func export(_ number: Int, in folder: ScratchFolder) throws -> SnowcastError.Kind? {
    let name = "a." + endings[number % endings.count]
    var (output, logo) = (Output(folder[name]), "logo.svg")
    if number % 20 == 4 { logo = "broken.svg" }
    if number % 20 == 9 { output.path = folder["logo.svg/" + name] }
    if number % 10 == 4 || number % 20 == 19 { output.maxBytes = 10 }
    let cancellation = Cancellation()
    do throws(SnowcastError) {
      let scene = try Scene(
        yaml: scene, folder: folder.path, settings: ["words": "Row \(number)", "logo": folder[logo]])
      try Renderer(scene, threads: 2).export(to: [output], cancellation: cancellation) {
        if number % 5 == 2, $0.completedFrames == 2 { cancellation.cancel() }
      }
      return nil
    } catch {
      return error.kind
    }
  }

  /// In a process of its own, where no other test holds anything.
  @Test func fiveHundredExportsKeepNeitherMemoryNorDescriptors() async {
    let result = await #expect(processExitsWith: .success, observing: [\.standardOutputContent]) {
      // Or glibc may keep megabytes free at the top of a thread's arena, where `malloc_trim` does not look.
      mallopt(M_TRIM_THRESHOLD, 128 << 10)
      let folder = try SampleScene.folder()
      try folder.write("broken.svg", String(SampleScene.logo.dropLast(9)))
      try Renderer(Scene(yaml: LeakTests.scene, folder: folder.path, settings: ["clip": ""]))
        .export(to: [Output(folder["clip.mp4"])])
      // The first exports fill the libraries' caches of fonts, glyphs and tables.
      for number in 0..<60 { _ = try LeakTests.export(number, in: folder) }
      let (before, names) = (try Holdings(), folder.names)
      let ends = try (60..<560).map { try LeakTests.export($0, in: folder) }
      let after = try Holdings()
      let (finished, cancelled) = (ends.count { $0 == nil }, ends.count { $0 == .cancelled })
      print("Before: \(before)\nAfter \(finished) finished and \(cancelled) cancelled of 500: \(after)")
      #expect(finished == 300 && cancelled == 100)
      #expect(folder.names == names)
      #expect(after.descriptors == before.descriptors)
      // A sanitizer has an allocator of its own, which holds on to what is freed.
      guard before.heapBytes > 100_000 else { return }
      // Bounded caches are still filling, among them the freed blocks that glibc keeps for each thread.
      #expect(after.heapBytes - before.heapBytes < 450_000)
      #expect(after.residentBytes - before.residentBytes < 10_000_000)
    }
    print(String(decoding: result?.standardOutputContent ?? [], as: UTF8.self), terminator: "")
  }
}
