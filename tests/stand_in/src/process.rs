//! The running bot, and all that it prints.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::eventually;

pub struct Process {
    child: Child,
    output: Arc<Mutex<String>>,
    readers: Vec<JoinHandle<()>>,
    /// How far its manual time has been moved on.
    pub(super) elapsed: Duration,
}

impl Process {
    pub fn spawn(mut command: Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let output = Arc::new(Mutex::new(String::new()));
        let pipes: [Box<dyn Read + Send>; 2] = [
            Box::new(child.stdout.take().unwrap()),
            Box::new(child.stderr.take().unwrap()),
        ];
        let read = |pipe| {
            let output = Arc::clone(&output);
            thread::spawn(move || {
                BufReader::new(pipe)
                    .lines()
                    .map_while(Result::ok)
                    .for_each(|line| *output.lock().unwrap() += &(line + "\n"));
            })
        };
        Self {
            readers: pipes.map(read).into(),
            elapsed: Duration::ZERO,
            child,
            output,
        }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn output(&self) -> String {
        self.output.lock().unwrap().clone()
    }

    #[track_caller]
    pub fn prints(&self, text: &str) {
        eventually(&format!("the bot to print {text:?}"), || {
            self.output().contains(text).then_some(())
        });
    }

    pub(super) fn set_clock(&self, calendar_ahead: Duration) {
        let line = format!(
            "{} {}",
            self.elapsed.as_millis(),
            calendar_ahead.as_millis()
        );
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.prints(&format!("the time is {line}."));
    }

    pub fn terminate(&self) {
        kill_process(self.pid(), Signal::TERM).unwrap();
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        let status = eventually("the bot to exit", || self.child.try_wait().unwrap());
        self.readers
            .drain(..)
            .for_each(|reader| reader.join().unwrap());
        status.code()
    }
}

/// Whatever a test did, the bot must not have panicked or logged a secret.
/// Tokens and the chat of these tests all hold that word.
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.exit_code();
        let output = self.output();
        if thread::panicking() {
            eprintln!("the bot printed:\n{output}");
        } else {
            assert!(
                !output.contains("secret") && !output.contains("panicked"),
                "{output}"
            );
        }
    }
}
