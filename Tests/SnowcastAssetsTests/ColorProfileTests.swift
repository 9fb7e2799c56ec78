import CLcms
import SnowcastCore
import SnowcastTestSupport
import Testing

@testable import SnowcastAssets

struct ColorProfileTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  func save(_ profile: cmsHPROFILE?) {
    cmsSaveProfileToFile(profile, folder["p.icc"])
    cmsCloseProfile(profile)
  }

  /// Half of full light is 188 in sRGB.
  @Test(arguments: ["png24:a.png", "png48:a.png", "a.jpg", "a.webp"]) func convertsLinearRGB(output: String)
    throws
  {
    let profile = cmsCreate_sRGBProfile()
    let linear = cmsBuildGamma(nil, 1)
    defer { cmsFreeToneCurve(linear) }
    for tag in [cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag] {
      cmsWriteTag(profile, tag, UnsafeRawPointer(linear))
    }
    save(profile)
    try folder.run("convert -size 8x8 xc:#80FF80 -profile p.icc -quality 100 \(output)")
    let picture = try PictureFile.open(folder[folder.names[0]])
    #expect(isNear(picture.whole()[4, 4], SIMD4(188, 255, 188, 255), within: 2))
    #expect(picture.warnings.isEmpty)
  }

  @Test func convertsLinearGrey() throws {
    let linear = cmsBuildGamma(nil, 1)
    defer { cmsFreeToneCurve(linear) }
    save(cmsCreateGrayProfile(cmsD50_xyY(), linear))
    try folder.run("convert -size 8x8 xc:#808080 -colorspace Gray -profile p.icc a.jpg")
    #expect(isNear(try PictureFile.open(folder["a.jpg"]).whole()[4, 4], SIMD4(188, 188, 188, 255), within: 1))
  }

  /// The profile is of a press on which black alone darkens the paper, to a lightness of 50 at half strength.
  @Test func convertsInksWithTheirProfile() throws {
    let profile = cmsCreateProfilePlaceholder(nil)
    cmsSetProfileVersion(profile, 4.3)
    cmsSetDeviceClass(profile, cmsSigInputClass)
    cmsSetColorSpace(profile, cmsSigCmykData)
    cmsSetPCS(profile, cmsSigLabData)
    let table: [UInt16] = (0..<16).flatMap { [$0 % 2 == 0 ? 65535 : 0, 0x8080, 0x8080] }
    let pipeline = cmsPipelineAlloc(nil, 4, 3)
    defer { cmsPipelineFree(pipeline) }
    cmsPipelineInsertStage(pipeline, cmsAT_END, cmsStageAllocToneCurves(nil, 4, nil))
    cmsPipelineInsertStage(pipeline, cmsAT_END, cmsStageAllocCLut16bit(nil, 2, 4, 3, table))
    cmsPipelineInsertStage(pipeline, cmsAT_END, cmsStageAllocToneCurves(nil, 3, nil))
    cmsWriteTag(profile, cmsSigAToB0Tag, UnsafeRawPointer(pipeline))
    save(profile)
    try folder.run("convert -size 8x8 xc:cmyk(255,0,0,128) -write plain.jpg -profile p.icc a.jpg")
    #expect(isNear(try PictureFile.open(folder["a.jpg"]).whole()[4, 4], SIMD4(118, 118, 118, 255), within: 3))
    let plain = try PictureFile.open(folder["plain.jpg"])
    #expect(isNear(plain.whole()[4, 4], SIMD4(0, 127, 127, 255), within: 2))
    #expect(plain.warnings.first?.contains("CMYK with no colour profile") == true)
  }
}
