import DoorstepCaptureModel
import DoorstepKit
import SwiftUI

@main
struct CaptureApp: App {
    @StateObject private var session = Session()

    var body: some Scene {
        WindowGroup {
            CaptureView(session: session).task { await session.open() }
        }
    }
}

/// Hands the model's screen to SwiftUI.
@MainActor
final class Session: ObservableObject {
    @Published private(set) var screen = Screen()
    @Published private(set) var openingError: String?
    private var model: CaptureModel?

    func open() async {
        do {
            let recorder = try await ShiftRecorder.shared()
            let shareFolder = FileManager.default.temporaryDirectory.appendingPathComponent("Share")
            guard model == nil else { return }
            let model = CaptureModel(recorder: recorder, shareFolder: shareFolder)
            model.onChange = { [weak self] in self?.screen = $0 }
            self.model = model
            Task { await model.follow() }
        } catch {
            openingError = (error as? DoorstepError)?.explanation ?? error.localizedDescription
        }
    }

    /// A tester in gloves feels whether the press counted.
    func tap(_ action: CaptureModel.Action) {
        Task {
            let worked = await model?.perform(action) ?? false
            UINotificationFeedbackGenerator().notificationOccurred(worked ? .success : .error)
        }
    }

    func send(_ action: CaptureModel.Action) {
        Task { await model?.perform(action) }
    }

    func installMap(at file: URL) {
        Task {
            let isScoped = file.startAccessingSecurityScopedResource()
            await model?.perform(.installMap(file))
            if isScoped { file.stopAccessingSecurityScopedResource() }
        }
    }
}
