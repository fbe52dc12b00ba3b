import Foundation
import XCTest

@testable import DoorstepKit

/// The real server, in a folder of its own. `scripts/test.sh` builds the command.
private final class RealServer {
    private let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    private var serving: Process?

    init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let (process, printed) = try start(["serve", "--listen", "127.0.0.1:0", "--keep-days", "36500"])
        serving = process
        var text = ""
        while !text.contains("Listening on"), process.isRunning {
            text += String(decoding: printed.availableData, as: UTF8.self)
        }
    }

    deinit {
        if let serving { kill(serving.processIdentifier, SIGKILL) }
        try? FileManager.default.removeItem(at: folder)
    }

    @discardableResult
    func run(_ arguments: String...) throws -> String {
        String(decoding: try start(arguments).1.readDataToEndOfFile(), as: UTF8.self)
    }

    func invitation() throws -> String {
        String(try XCTUnwrap(run("invite").split(separator: "\n").first { $0.hasPrefix("http") }))
    }

    private func start(_ arguments: [String]) throws -> (Process, FileHandle) {
        let (process, pipe) = (Process(), Pipe())
        process.executableURL = URL(fileURLWithPath: ".build/rust/doorstep").absoluteURL
        process.arguments = arguments + ["--database", folder.appendingPathComponent("doorstep.db").path]
        process.standardOutput = pipe
        try process.run()
        return (process, pipe.fileHandleForReading)
    }
}

final class UnionServerTests: XCTestCase {
    @MainActor
    func testTermsRefusalsAndNoticesAreInTheAppsLanguage() async throws {
        let (real, courier) = (try RealServer(), try await Courier())
        let (server, link) = (courier.recorder.server, try real.invitation())
        let french = Bundle(url: Tell.bundle.bundleURL.appendingPathComponent("fr.lproj"))
        try await Tell.$bundle.withValue(try XCTUnwrap(french)) {
            let terms = try await server.terms(link: link)
            XCTAssertTrue(terms.text.contains("Votre syndicat utilisera"), terms.text)
            do {
                try await server.join(link: link + "0", terms: terms)
                XCTFail("A wrong invitation was taken.")
            } catch {
                XCTAssertTrue(
                    error.localizedDescription.hasPrefix("Cette invitation est épuisée"), "\(error)")
            }
            try await server.join(link: link, terms: terms)
            XCTAssertEqual(Notice.closedByItself.title, "Votre shift a été clos")
        }
    }

    @MainActor
    func testACourierJoinsUploadsUpdatesSharesMovesAndErases() async throws {
        let (real, courier) = (try RealServer(), try await Courier.onShift())
        await courier.ride(seconds: 120)
        let id = try await courier.recorder.finish().shiftId
        let (link, server) = (try real.invitation(), courier.recorder.server)
        let terms = try await server.terms(link: link)
        let account = try await server.join(link: link, terms: terms)

        try real.run("publish", "../fixtures/helsinki.map", "../fixtures/formats/v1.model")
        let (first, second) = (try await server.update(), try await server.update())
        XCTAssertEqual([first.map(\.kind), second.map(\.kind)], [[.map, .model], []])
        await courier.recorder.uploads.send()
        try await server.share(id)

        let newPhone = try await Courier()
        let moved = newPhone.recorder.server
        try await moved.join(link: link, terms: terms, recoveryCode: account.recoveryCode)
        let export = String(decoding: try await moved.export(), as: UTF8.self)
        XCTAssertTrue(export.contains(account.courier) && export.contains(#"{"id":"\#(id)""#), export)
        let journal = try await moved.exportRecording(id)
        XCTAssertEqual(journal.dropFirst(120), try Data(contentsOf: courier.journal(of: id)).dropFirst(120))
        do {
            _ = try await server.export()
            XCTFail("the old phone's token still works")
        } catch ServerError.refused(let reason) {
            XCTAssertTrue(reason.contains("token"), reason)
        }

        try await moved.unshare(id)
        try await moved.erase()
        let left = try await moved.account()
        XCTAssertNil(left)
        withExtendedLifetime(real) {}
    }
}
