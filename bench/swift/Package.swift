// swift-tools-version: 5.10
import PackageDescription

let package = Package(
    name: "Calls",
    dependencies: [.package(path: "../../ios")],
    targets: [.executableTarget(name: "Calls", dependencies: [.product(name: "DoorstepKit", package: "ios")])]
)
