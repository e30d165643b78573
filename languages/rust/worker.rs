//! Calls the answer for each request.
use crate::reading::{Request, Take};
use crate::writing::{Data, Reply};
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::io::FromRawFd;
use std::panic::{self, AssertUnwindSafe};

type Function<'a> = &'a mut dyn FnMut(&mut Request, &mut Reply);

pub struct Worker {
    /// Nothing where it is only asked for the types of its results.
    pipes: Option<(BufReader<File>, File)>,
    line: String,
}

impl Worker {
    /// Then waits for the next request.
    fn send(&mut self, reply: String) {
        let (requests, replies) = self.pipes.as_mut().unwrap();
        let is_sent = replies.write_all((reply + "\n").as_bytes()).is_ok();
        if !is_sent || requests.read_line(&mut self.line).unwrap_or(0) == 0 {
            std::process::exit(0);
        }
    }

    fn signature(&self) -> usize {
        self.line[1..self.line.find(' ').unwrap()].parse().unwrap()
    }

    /// Goes on while the requests are for this signature, so that a closure keeps its state.
    pub fn serve(&mut self, result_type: &str, function: Function) {
        if self.pipes.is_none() {
            return println!("\n{}", result_type);
        }
        let signature = self.signature();
        while self.signature() == signature {
            let reply = answer(std::mem::take(&mut self.line), function);
            let _ = std::io::stdout().flush();
            self.send(reply);
        }
    }
}

fn answer(line: String, function: Function) -> String {
    let (mut request, mut reply) = (Request::default(), Reply::default());
    request.line = line;
    usize::take(&mut request);
    bool::take(&mut request); // The supervisor sees to `fresh`.
    reply.wants_value = bool::take(&mut request);
    let wants_arguments = bool::take(&mut request);
    reply.take = i64::take(&mut request);
    reply.most_items = std::env::var("CADDIE_MOST_ITEMS").unwrap().parse().unwrap();
    if let Err(cause) = panic::catch_unwind(AssertUnwindSafe(|| function(&mut request, &mut reply))) {
        let text = cause.downcast_ref::<String>().map(String::as_str);
        let text = text.or(cause.downcast_ref::<&str>().copied());
        reply.words = "m1 kerror".into();
        format!("it panicked: {}", text.unwrap_or("")).write(&mut reply);
    } else {
        request.write_arguments(&mut reply, wants_arguments);
    }
    reply.words
}

pub fn main(signatures: &[fn(&mut Worker)]) {
    let mut worker = Worker { pipes: None, line: String::new() };
    if std::env::args().len() > 1 {
        return signatures.iter().for_each(|run| run(&mut worker));
    }
    // The usual report would name the harness's files.
    panic::set_hook(Box::new(|_| {}));
    worker.pipes = unsafe { Some((BufReader::new(File::from_raw_fd(3)), File::from_raw_fd(4))) };
    worker.send("m0".into());
    loop {
        signatures[worker.signature()](&mut worker);
    }
}
