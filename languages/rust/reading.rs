//! Makes arguments from the words of a request.
use crate::writing::{Data, Reply};
use std::any::Any;
use std::collections::{BTreeSet, HashSet, VecDeque};
use std::ops::Range;

#[derive(Default)]
pub struct Request {
    pub line: String,
    at: usize,
    bytes_left: usize,
    /// What the references among the arguments point to. It is dropped after the reply is written.
    kept: Vec<Box<dyn Any>>,
    /// The words of each, and where its value is if the function may change it.
    arguments: Vec<(Range<usize>, Option<*const dyn Data>)>,
}

impl Request {
    fn tag(&self) -> u8 {
        self.line.as_bytes()[self.at]
    }

    /// Without its tag.
    fn word(&mut self) -> &str {
        let start = self.at + 1;
        while self.tag() > b' ' {
            self.at += 1;
        }
        self.at += 1;
        &self.line[start..self.at - 1]
    }

    /// Starts a list, or a string, whose bytes are then its items.
    fn length(&mut self) -> usize {
        if self.tag() != b's' {
            return usize::take(self);
        }
        self.bytes_left = self.word().len() / 2;
        self.bytes_left
    }

    fn byte(&mut self) -> u8 {
        if self.bytes_left == 0 {
            return usize::take(self) as u8;
        }
        self.bytes_left -= 1;
        let end = self.at - 1 - 2 * self.bytes_left;
        u8::from_str_radix(&self.line[end - 2..end], 16).unwrap()
    }

    fn keep<T: Take>(&mut self) -> &'static mut T {
        let mut value = Box::new(T::take(self));
        let place: *mut T = &mut *value;
        self.kept.push(value);
        unsafe { &mut *place }
    }

    fn lend<T: Take + Data>(&mut self) -> &'static mut T {
        let start = self.at;
        let value = self.keep::<T>();
        match self.arguments.last_mut() {
            Some((words, place)) if words.start == start => *place = Some(value as *const T),
            _ => {} // It is only a part of an argument.
        }
        value
    }

    pub fn argument<T: Take>(&mut self) -> T {
        self.arguments.push((self.at..self.at, None));
        let value = T::take(self);
        self.arguments.last_mut().unwrap().0.end = self.at - 1;
        value
    }

    pub fn write_arguments(&self, reply: &mut Reply, are_wanted: bool) {
        let arguments = if are_wanted { &self.arguments[..] } else { &[] };
        reply.tagged("karguments l", &arguments.len());
        for (words, place) in arguments {
            match place {
                Some(value) => unsafe { (**value).write(reply) },
                None => reply.word(&self.line[words.clone()]),
            }
        }
    }
}

pub trait Take: Sized + 'static {
    fn take(request: &mut Request) -> Self;

    fn take_all(request: &mut Request) -> Vec<Self> {
        let mut items = vec![];
        for _ in 0..request.length() {
            items.push(Self::take(request));
        }
        items
    }
}

macro_rules! take {
    ($(impl[$($generics:tt)*] $name:ty => |$request:ident| $body:expr;)*) => {$(
        impl<$($generics)*> Take for $name {
            #[inline]
            fn take($request: &mut Request) -> Self {
                $body
            }
        }
    )*};
}

macro_rules! take_numbers {
    ($($name:ty)*) => { take! { $(impl[] $name => |request| request.word().parse().unwrap();)* } };
}

macro_rules! take_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        take! {
            impl[$first: Take, $($rest: Take),*] ($first, $($rest),*) => |request| {
                request.word();
                ($first::take(request), $($rest::take(request)),*)
            };
        }
        take_tuples!($($rest)*);
    };
}

take_numbers!(i8 i16 i32 i64 i128 isize u16 u32 u64 u128 usize f32 f64);
take_tuples!(A B C D E F);
take! {
    impl[] () => |request| drop(request.word());
    impl[] u8 => |request| request.byte();
    impl[] bool => |request| request.word() == "1";
    impl[] char => |request| char::from_u32(u32::take(request)).unwrap();
    impl[] String => |request| String::from_utf8(u8::take_all(request)).unwrap();
    impl[] &'static str => |request| request.keep::<String>();
    impl[] std::str::Chars<'static> => |request| request.keep::<String>().chars();
    impl[] std::str::Bytes<'static> => |request| request.keep::<String>().bytes();
    impl[T: Take] Option<T> => |request| Some(T::take(request));
    impl[T: Take] Vec<T> => |request| T::take_all(request);
    impl[T: Take] VecDeque<T> => |request| T::take_all(request).into();
    impl[T: Take + Ord] BTreeSet<T> => |request| T::take_all(request).into_iter().collect();
    impl[T: Take + Eq + std::hash::Hash] HashSet<T> => |request| T::take_all(request).into_iter().collect();
    impl[T: Take, const N: usize] [T; N] => |request| T::take_all(request).try_into().ok().unwrap();
    impl[T: Take] std::vec::IntoIter<T> => |request| T::take_all(request).into_iter();
    impl[T: Take] std::slice::Iter<'static, T> => |request| request.keep::<Vec<T>>().iter();
    impl[T: Take] &'static T => |request| request.keep::<T>();
    impl[T: Take] &'static [T] => |request| request.keep::<Vec<T>>();
    impl[T: Take + Data] &'static mut T => |request| request.lend::<T>();
    impl[T: Take + Data] &'static mut [T] => |request| request.lend::<Vec<T>>();
}
