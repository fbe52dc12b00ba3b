// swift-tools-version: 5.10
import PackageDescription

// Both forms of the Rust library are build products: see scripts/xcframework.sh and scripts/bindings.sh.
#if os(Linux)
    let rust = Target.systemLibrary(name: "DoorstepFFI")
    let rustFolder = Context.packageDirectory + "/.build/rust"
    let linkRust: [LinkerSetting] = [
        .linkedLibrary("doorstep_ffi"),
        .unsafeFlags(["-L", rustFolder, "-Xlinker", "-rpath", "-Xlinker", rustFolder]),
    ]
#else
    let rust = Target.binaryTarget(name: "DoorstepFFI", path: "DoorstepFFI.xcframework")
    let linkRust: [LinkerSetting] = []
#endif

let strict: [SwiftSetting] = [.enableExperimentalFeature("StrictConcurrency")]

let package = Package(
    name: "Doorstep",
    defaultLocalization: "en",
    platforms: [.iOS(.v15)],
    products: [
        .library(name: "DoorstepKit", targets: ["DoorstepKit"]),
        .library(name: "DoorstepCaptureModel", targets: ["DoorstepCaptureModel"]),
    ],
    targets: [
        rust,
        .target(name: "DoorstepCore", dependencies: ["DoorstepFFI"], linkerSettings: linkRust),
        .target(
            name: "DoorstepKit", dependencies: ["DoorstepCore"],
            resources: [.copy("PrivacyInfo.xcprivacy"), .process("Words")], swiftSettings: strict),
        .target(
            name: "DoorstepCaptureModel", dependencies: ["DoorstepKit"],
            resources: [.process("Words")], swiftSettings: strict),
        .testTarget(name: "DoorstepTests", dependencies: ["DoorstepKit", "DoorstepCaptureModel"]),
    ]
)
