// Plays each journal through the store's calls, and prints the median of each call's last 60 times.
// The first argument is a map pack.

import DoorstepKit
import Foundation

final class Watch {
    private(set) var names: [String] = []
    private var times: [String: [Duration]] = [:]

    @discardableResult
    func time<Answer>(_ name: String, _ call: () throws -> Answer) rethrows -> Answer {
        let start = ContinuousClock.now
        let answer = try call()
        let duration = ContinuousClock.now - start
        if times[name] == nil { names.append(name) }
        times[name, default: []].append(duration)
        return answer
    }

    func microseconds(_ name: String) -> Int {
        let last = times[name, default: []].suffix(60).sorted()
        return Int(last[last.count / 2] / .microseconds(1))
    }
}

func play(_ journal: URL, map: Data) throws -> Watch {
    let watch = Watch()
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: folder) }
    let source = try ReplaySource(journal: Data(contentsOf: journal), wallMs: 1_780_000_000_000)
    let store = try watch.time("open") { try ShiftStore(folder: folder.path) }
    try watch.time("installMap") { try store.installMap(bytes: map) }
    var (step, pushes) = (source.advance(milliseconds: 0), 0)
    let details = ShiftDetails(timeZone: "UTC", utcOffsetS: 0)
    let id = try watch.time("start") { try store.start(details: details, now: step.now) }
    while !step.isOver {
        (step, pushes) = (source.advance(milliseconds: 2000), pushes + 1)
        try watch.time("pushFixes") { try store.pushFixes(fixes: step.fixes, now: step.now) }
        try watch.time("pushAccelerations") {
            try store.pushAccelerations(samples: step.accelerations, now: step.now)
        }
        if pushes.isMultiple(of: 30) { try watch.time("status") { try store.status(now: step.now) } }
    }
    let stops = try watch.time("finish") { try store.finish(now: step.now) }.stops
    let stop = stops[stops.count - 1]
    for _ in 0..<5 {
        try watch.time("report") { try store.report(shiftId: id) }
        try watch.time("route") { try store.route(shiftId: id) }
        try watch.time("questions") { try store.questions(shiftId: id, wallMs: step.now.wallMs) }
        try watch.time("correct") {
            try store.correct(shiftId: id, startMs: stop.startMs, endMs: stop.endMs, label: .other)
        }
        try watch.time("history") { try store.history() }
        try watch.time("totalsByWeek") { try store.totalsByWeek() }
        try watch.time("diagnostic") { try store.diagnostic(shiftId: id, phone: "bench") }
        try watch.time("export") { try store.export(shiftId: id, path: folder.path + "/copy.shift") }
    }
    return watch
}

func row(_ name: String, _ cells: [String]) -> String {
    cells.reduce(name.padding(toLength: 24, withPad: " ", startingAt: 0)) { line, cell in
        line + String(repeating: " ", count: max(1, 16 - cell.count)) + cell
    }
}

let files = CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) }
let map = try Data(contentsOf: files[0])
let watches = try files.dropFirst().map { try play($0, map: map) }
print(row("Swift, microseconds:", files.dropFirst().map(\.lastPathComponent)))
for name in watches[0].names {
    print(row(name, watches.map { String($0.microseconds(name)) }))
}
