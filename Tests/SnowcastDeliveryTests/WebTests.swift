import Foundation
import SnowcastTestSupport
import Testing

struct WebTests {
  @Test func aPageIsFourFiles() throws {
    let shop = try Workshop()
    #expect(try shop.run("export brand.yaml --for web a.mp4").pages[0].text == "a.html")
    try shop.run("export clear.yaml --for web b")
    #expect(shop.files == ["a.html", "a.jpg", "a.mp4", "a.webm", "b.html", "b.mp4", "b.png", "b.webm"])
    #expect(try shop.probe("b.mp4")["height"] == "96")
  }

  /// One browser serves every step, as starting it takes longer than they do.
  @Test(.enabled(if: Browser.isInstalled, "needs Debian's chromium package"))
  func chromiumPlaysIt() throws {
    let (shop, browser) = (try Workshop(), try Browser.forSnippets())
    try playsAcrossTheSeam(shop, browser)
    try keepsStillUnderReducedMotion(shop, browser)
    try keepsNamesAndTextAsText(shop, browser)
    try shop.run("export clear.yaml --size 640x480 --for web clear")
    try showsThePageThrough(shop, browser, from: "clear.webm")
    let asSafari = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
    try browser.call("Page.addScriptToEvaluateOnNewDocument", ["source": asSafari])
    try showsThePageThrough(shop, browser, from: "clear.mp4")
  }

  private func playsAcrossTheSeam(_ shop: Workshop, _ browser: Browser) throws {
    try shop.run("export brand.yaml --size 640x480 --duration 0.5s --for web brand")
    try browser.open(snippet: shop.folder["brand.html"])
    for name in ["brand.webm", "brand.mp4"] {
      try browser.evaluate("void (window.latest = 0)")
      try browser.wait(until: "video.currentTime < latest || void (latest = video.currentTime)")
      try browser.wait(until: "video.currentTime > 0.1")
      #expect(
        try browser.evaluate("video.currentSrc.endsWith('\(name)') && !video.paused && !video.error").isTrue)
      let colour = try browser.screenshot()[100, 100]
      #expect(distance(colour, Workshop.brand) <= 3, "\(name): \(colour)")
      try browser.evaluate("button.click()")
      try browser.wait(until: "video.paused && button.textContent == 'Play animation'")
      guard name == "brand.webm" else { break }
      try browser.evaluate("(video.querySelector('source').remove(), video.load(), button.click())")
    }
  }

  private func keepsStillUnderReducedMotion(_ shop: Workshop, _ browser: Browser) throws {
    try browser.open(snippet: shop.folder["brand.html"], reducedMotion: true)
    let first = try browser.screenshot()
    try browser.evaluate("new Promise(done => setTimeout(done, 250))")
    #expect(try browser.screenshot().bytes == first.bytes && distance(first[100, 100], Workshop.brand) <= 3)
    #expect(try browser.evaluate("video.paused && video.readyState == 0").isTrue)
    try browser.open(snippet: shop.folder["brand.html"])
    try browser.wait(until: "video.currentTime > 0")
    try browser.prefer(reducedMotion: true)
    try browser.wait(until: "video.paused && video.currentTime == 0")
  }

  private func keepsNamesAndTextAsText(_ shop: Workshop, _ browser: Browser) throws {
    let (name, text) = ("data:a \"b\" <i>#?%%loop%% é", "\"><b>Tom & Zoë's</b> %%width%% </script>")
    try shop.run("export brand.yaml --for web", name, "--text", text)
    try browser.open(snippet: shop.folder[name + ".html"])
    try browser.wait(until: "video.currentTime > 0")
    #expect(try browser.evaluate("video.getAttribute('aria-label')").text == text)
    #expect(try browser.evaluate("document.querySelectorAll('b, i').length").number == 0)
  }

  private func showsThePageThrough(_ shop: Workshop, _ browser: Browser, from name: String) throws {
    try browser.open(snippet: shop.folder["clear.html"])
    try browser.evaluate("void (document.body.style = 'margin: 0; background: #c80000')")
    try browser.wait(until: "video.currentTime > 0.2 && video.currentSrc.endsWith('\(name)')")
    if name.hasSuffix("mp4") { try browser.wait(until: "document.querySelector('canvas:not([hidden])')") }
    let page = try browser.screenshot()
    #expect(distance(page[320, 360], [200, 0, 0, 255]) <= 2, "\(name): \(page[320, 360])")
    #expect(distance(page[160, 160], Workshop.brand) <= 3, "\(name): \(page[160, 160])")
    #expect(distance(page[480, 160], [228, 128, 128, 255]) <= 3, "\(name): \(page[480, 160])")
  }
}
