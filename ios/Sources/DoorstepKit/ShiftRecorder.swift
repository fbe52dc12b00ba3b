import DoorstepCore
import Foundation

/// Records shifts from the phone's sensors, with the screen off and no network.
@MainActor
public final class ShiftRecorder {
    /// The shifts on the phone, and what can be done with them.
    public let shifts: Shifts
    /// The queue of summaries for the union's server.
    public let uploads: Uploads
    /// Joining that server, and all else that a courier asks of it.
    public let server: UnionServer

    /// Each update analyses the whole shift. Off screen only the reminder needs one.
    private static let updateEveryS = (onScreen: 10.0, offScreen: 60.0)
    /// Ticks come every second, so after this long without one the app must have been suspended.
    private static let suspendedAfterS = 10.0
    /// Not every push writes, so one that succeeds does not show that storage works again.
    private static let failureLastsS = 10.0

    private let phone: Phone
    private let store: StoreQueue
    private let notices: Notices
    private let turns = Turns()
    private let updates = Updates(RecorderState())
    private var batch = Batch()
    private var sensing: Sensing?
    private var isTickWaiting = false
    private var updatedS = 0.0
    private var failure: (error: DoorstepError, atS: Double)?

    /// What is known for as long as the sensors run.
    private struct Sensing {
        let startedS: Double
        var lastTick: Clocks
        var reportedOutage: Outage?
    }

    init(phone: Phone, folder: URL) async throws {
        let store = try await StoreQueue(folder: folder.path)
        self.phone = phone
        self.store = store
        notices = Notices(phone: phone)
        uploads = Uploads(phone: phone, store: store)
        server = UnionServer(store: store, uploads: uploads)
        shifts = Shifts(store: store, uploads: uploads)
        phone.onEvent = { [weak self] in self?.handle($0) }
        try await turns.add { await self.resume() }.value
    }

    /// The state at the last update.
    public var state: RecorderState { updates.value }

    /// The state now, and then at each change: every ten seconds during a shift while on screen.
    public func states() -> AsyncStream<RecorderState> { updates.stream() }

    /// What stands in the way of a good recording, the gravest first. It asks the courier nothing.
    public func checks() async -> [Problem] {
        await phone.conditions().problems
    }

    /// Asks for any missing permission and starts a shift. Call it while the app is on screen.
    ///
    /// `courier` is a pseudonym, and is uploaded. `capture` keeps the raw accelerometer too.
    /// Throws `RecorderError.notReady` when the phone could record nothing.
    public func start(
        courier: String? = nil, platforms: [String] = [], vehicle: Vehicle? = nil, capture: Bool = false
    ) async throws {
        await phone.askPermissions()
        try await command {
            let obstacles = await self.checks().filter(\.preventsRecording)
            guard obstacles.isEmpty else { throw RecorderError.notReady(obstacles) }
            let (zone, clocks) = (self.phone.timeZone, self.phone.clocks)
            let details = ShiftDetails(
                timeZone: zone.identifier,
                utcOffsetS: Int32(zone.secondsFromGMT(for: Date(timeIntervalSince1970: clocks.wallS))),
                courier: courier, platforms: platforms, vehicle: vehicle, capture: capture)
            _ = try await self.withStore { try $0.start(details: details, now: $1) }
            self.failure = nil
        }
    }

    /// Goes off duty and switches the sensors off, or comes back. Come back while on screen.
    public func setPaused(_ paused: Bool) async throws {
        try await command { try await self.withStore { try $0.setPaused(paused: paused, now: $1) } }
    }

    /// Notes a tester's button press: a hint about the stop in progress or the one just left.
    public func mark(_ label: StopLabel) async throws {
        try await command { try await self.withStore { try $0.mark(label: label, now: $1) } }
    }

    /// Takes back the last press.
    public func undoMark() async throws {
        try await command { try await self.withStore { try $0.undoMark(now: $1) } }
    }

    /// Ends the shift and queues its summary. If it throws, the shift goes on.
    @discardableResult
    public func finish() async throws -> ShiftReport {
        try await command {
            let report = try await self.withStore { try $0.finish(now: $1) }
            self.uploads.sendSoon()
            return report
        }
    }

    /// Waits until the events so far have been dealt with.
    func settle() async {
        await turns.drain()
    }

    private func handle(_ event: PhoneEvent) {
        switch event {
        case .location(let reading):
            guard let sensing else { return }
            batch.add(reading, at: phone.clocks, sensorsStartedS: sensing.startedS)
        case .acceleration(let reading):
            guard sensing != nil else { return }
            batch.add(reading, at: phone.clocks)
        case .tick:
            noteSuspension()
            // While the store is slow, the batch grows and the queue does not.
            guard !isTickWaiting else { return }
            isTickWaiting = true
            turns.add { await self.tick() }
        case .cameOnScreen:
            // iOS ignores a start from the background, as after a relaunch there.
            if sensing != nil { phone.startSensors() }
            uploads.sendSoon()
            catchUp()
        case .settingsChanged, .leftScreen:
            catchUp()
        case .uploadsDue:
            uploads.sendSoon()
        }
    }

    private func resume() async {
        notices.withdrawStale()
        do {
            _ = try await withStore { try $0.resume(now: $1) }
        } catch {
            // A journal that cannot be read must not keep the courier from starting another shift.
            failure = (DoorstepError(error), .infinity)
        }
        await update()
        uploads.sendSoon()
    }

    private func tick() async {
        isTickWaiting = false
        guard sensing != nil else { return }
        await push()
        let everyS = phone.isOnScreen ? Self.updateEveryS.onScreen : Self.updateEveryS.offScreen
        if phone.clocks.steadyS - updatedS >= everyS || failure?.error != state.failure { await update() }
    }

    private func catchUp() {
        let letSleep = phone.stayAwake()
        turns.add {
            await self.push()
            await self.update()
            letSleep()
        }
    }

    /// Runs after every sample so far has been pushed, and leaves the state and the sensors up to date.
    private func command<T: Sendable>(_ work: @escaping @MainActor () async throws -> T) async throws -> T {
        // Pause and Finish give up location, and with it the right to run in the background.
        let letSleep = phone.stayAwake()
        defer { letSleep() }
        return try await turns.add {
            await self.push()
            do {
                let result = try await work()
                await self.update()
                return result
            } catch {
                await self.update()
                throw error
            }
        }.value
    }

    private func withStore<T: Sendable>(_ work: @escaping @Sendable (ShiftStore, Now) throws -> T)
        async throws -> T
    {
        let now = phone.clocks.now
        return try await store.run { try work($0, now) }
    }

    private func push() async {
        guard sensing != nil else { return }
        let full = batch
        batch = Batch()
        do {
            try await withStore { try full.push(to: $0, now: $1) }
        } catch DoorstepError.NotRunning {
            // The store has closed the shift as forgotten, which the next update finds.
            updatedS = -.infinity
        } catch {
            noteFailure(error)
        }
    }

    /// Without this, a suspension at a stop could pass for part of the stop.
    private func noteSuspension() {
        guard let last = sensing?.lastTick else { return }
        let clocks = phone.clocks
        sensing?.lastTick = clocks
        guard clocks.steadyS - last.steadyS >= Self.suspendedAfterS else { return }
        turns.add { await self.report(.interrupted, at: last) }
    }

    @discardableResult
    private func report(_ outage: Outage, at clocks: Clocks) async -> Bool {
        do {
            try await store.run { try $0.reportOutage(outage: outage, now: clocks.now) }
            return true
        } catch DoorstepError.NotRunning {
            return false
        } catch {
            noteFailure(error)
            return false
        }
    }

    private func noteFailure(_ error: Error) {
        failure = (DoorstepError(error), phone.clocks.steadyS)
    }

    /// Asks the store how the shift stands, and has the sensors and the notices follow.
    private func update() async {
        var next = state
        next.problems = await checks()
        updatedS = phone.clocks.steadyS
        if let failure, updatedS - failure.atS >= Self.failureLastsS { self.failure = nil }
        do {
            let status = try await withStore { try $0.status(now: $1) }
            next.shift = status?.advice == .closed ? nil : status
        } catch {
            noteFailure(error)
        }
        // This comes before the sensors stop, while iOS still lets the app run.
        if let ended = state.shift, next.shift == nil { await announceIfForgotten(ended.shiftId) }
        runSensors(next.shift?.paused == false)

        let outage = next.problems.lazy.compactMap(\.outage).first
        if let sensing, outage != sensing.reportedOutage {
            let isNoted = if let outage { await report(outage, at: phone.clocks) } else { true }
            if isNoted { self.sensing?.reportedOutage = outage }
        }
        next.failure = failure?.error
        notices.update(to: next)
        updates.value = next
    }

    private func announceIfForgotten(_ shiftId: String) async {
        let listing = try? await shifts.history().shifts.first { $0.shiftId == shiftId }
        guard listing?.state == .awaitsConfirmation else { return }
        phone.post(.closedByItself, afterS: 0)
        uploads.sendSoon()
    }

    private func runSensors(_ wanted: Bool) {
        guard wanted != (sensing != nil) else { return }
        batch = Batch()
        let clocks = phone.clocks
        sensing = wanted ? Sensing(startedS: clocks.steadyS, lastTick: clocks) : nil
        if wanted { phone.startSensors() } else { phone.stopSensors() }
    }
}
