//! An empty folder to run the command in.

use std::fmt::Write;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use doorstep_tests::{Phone, Story, ride};
use serde_json::Value;

pub const TINY_MODEL: &[u8] = include_bytes!("../../../../fixtures/formats/v1.model");
pub const TINY_MAP: &[u8] = include_bytes!("../../../../fixtures/formats/v1.map");

/// A quarter of an hour. The tiny model sees a pickup and then a hand-over.
pub fn delivery() -> Story {
    ride(500.0).call_at_door(10.0, 300).ride(1000.0).call_at_door(10.0, 60).turn(180.0).ride(500.0)
}

pub fn gps_csv(story: &Story) -> String {
    Phone::GOOD.fixes(story).iter().fold("time,lat,lon,accuracy,speed\n".to_owned(), |mut text, fix| {
        let (place, accuracy, speed) =
            (fix.place().unwrap(), fix.accuracy_m().unwrap(), fix.speed_mps().unwrap());
        writeln!(text, "{},{:.7},{:.7},{accuracy},{speed}", fix.time(), place.lat, place.lon).unwrap();
        text
    })
}

pub fn accel_csv(story: &Story) -> String {
    Phone::GOOD.samples(story).iter().fold("time,x,y,z\n".to_owned(), |mut text, (time, [x, y, z])| {
        writeln!(text, "{},{x:.2},{y:.2},{z:.2}", time.unix_ms() as f64 / 1000.0).unwrap();
        text
    })
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

pub struct Desk(tempfile::TempDir);

pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub errors: String,
}

fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { code: output.status.code(), out, errors }
}

/// A command that is killed when this is dropped.
pub struct Running {
    child: Child,
    _output: BufReader<ChildStdout>,
    pub printed: String,
    pub address: String,
}

impl Running {
    #[cfg(target_os = "linux")]
    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

impl Desk {
    /// It holds `ride.csv`, `tiny.model` and `helsinki.map`.
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("ride.csv", gps_csv(&delivery()));
        desk.write("tiny.model", TINY_MODEL);
        desk.write("helsinki.map", doorstep_fixtures::HELSINKI_MAP);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The command on a computer whose clock shows the time of Tokyo.
    pub fn command<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_doorstep"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("TZ", "Asia/Tokyo")
            .env("LANGUAGE", "en")
            .env_remove("DOORSTEP_LANGUAGE");
        command.env_remove("DOORSTEP_DATABASE").env_remove("DOORSTEP_SERVER");
        command
    }

    /// Starts a command that keeps running, and waits until it prints its address.
    pub fn start(&self, arguments: &str) -> Running {
        Self::keep_running(&mut self.command(arguments.split(' ')))
    }

    /// The same, but the command gets an error and no signal when it may not write.
    #[cfg(target_os = "linux")]
    pub fn start_ignoring_full_disks(&self, arguments: &str) -> Running {
        let script = format!("trap '' XFSZ; exec \"$0\" {arguments} 2>/dev/null");
        Self::keep_running(
            Command::new("sh")
                .args(["-c", &script, env!("CARGO_BIN_EXE_doorstep")])
                .current_dir(self.0.path()),
        )
    }

    fn keep_running(command: &mut Command) -> Running {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, mut printed) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        while !printed.contains("http:") && output.read_line(&mut printed).unwrap() > 0 {}
        let address =
            printed.split_whitespace().find(|word| word.starts_with("http:")).unwrap_or_default().to_owned();
        Running { child, _output: output, printed, address }
    }

    pub fn run_with_password(&self, arguments: &str, password: &str) -> Outcome {
        outcome(self.command(arguments.split(' ')).env("DOORSTEP_PASSWORD", password))
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.run_with(arguments.split(' '))
    }

    pub fn run_with<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Outcome {
        outcome(&mut self.command(arguments))
    }

    /// What a command that succeeds prints.
    #[track_caller]
    pub fn out(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert_eq!(outcome.code, Some(0), "{}", outcome.errors);
        outcome.out
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.out(&format!("{arguments} --json"))).unwrap()
    }

    /// What a command that fails, but does not panic, complains of.
    #[track_caller]
    pub fn refusal(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert!(
            matches!(outcome.code, Some(1 | 2)),
            "`{arguments}` ended with {:?}: {}",
            outcome.code,
            outcome.errors
        );
        outcome.errors
    }
}
