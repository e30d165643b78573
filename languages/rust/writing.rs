//! Turns results and arguments into the words of a reply.
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::fmt::{Display, Write};

#[derive(Default)]
pub struct Reply {
    pub words: String,
    pub wants_value: bool,
    pub take: i64,
    pub most_items: i64,
}

impl Reply {
    pub fn word(&mut self, word: &str) {
        self.tagged(word, &"");
    }

    pub fn tagged(&mut self, tag: &str, rest: &dyn Display) {
        let _ = write!(self.words, " {}{}", tag, rest);
    }

    fn text(&mut self, text: &str) {
        self.word("s");
        for byte in text.as_bytes() {
            let _ = write!(self.words, "{:02x}", byte);
        }
    }

    pub fn give<M>(&mut self, result: impl Give<M>) {
        self.words = format!("m4 ktruthy b{} kvalue", result.is_true() as u8);
        let take = self.take;
        let has_more = if self.wants_value { result.give(self, take) } else { ().give(self, take) };
        self.tagged("kmore b", &(has_more as u8));
    }
}

/// A value that can be read without using it up.
pub trait Data {
    fn write(&self, reply: &mut Reply);

    /// Only a boolean can be tested.
    fn holds_true(&self) -> bool {
        false
    }
}

macro_rules! data {
    ($(impl $generics:tt $($name:ty),+ => |$value:ident, $reply:ident| $body:expr;)*) => {
        $($(data!($generics $name, $value, $reply, $body);)+)*
    };
    ([$($generics:tt)*] $name:ty, $value:ident, $reply:ident, $body:expr) => {
        impl<$($generics)*> Data for $name {
            #[inline]
            fn write(&self, $reply: &mut Reply) {
                let $value = self;
                $body
            }
        }
    };
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        data! {
            impl[$first: Data, $($rest: Data),*] ($first, $($rest),*) => |tuple, reply| {
                let ($first, $($rest),*) = tuple;
                reply.tagged("l", &[stringify!($first), $(stringify!($rest)),*].len());
                $first.write(reply);
                $($rest.write(reply);)*
            };
        }
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F);
data! {
    impl[] i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize => |n, reply| reply.tagged("i", n);
    impl[] String, &str, &mut str, Box<str>, Cow<'_, str> => |text, reply| reply.text(text);
    impl[T: Data] Vec<T>, VecDeque<T>, HashSet<T>, BTreeSet<T>, &[T], &mut [T], Box<[T]> => |items, reply| {
        reply.tagged("l", &items.len());
        for item in items.iter() {
            item.write(reply);
        }
    };
    impl[T: Data, const N: usize] [T; N] => |items, reply| <&[T]>::write(&&items[..], reply);
    impl[] () => |_unit, reply| reply.word("n");
    impl[] char => |letter, reply| reply.tagged("c", &(*letter as u32));
    impl[] f32, f64 => |number, reply| reply.tagged("f", &(*number as f64));
    impl[] std::cmp::Ordering => |order, reply| (*order as i8).write(reply);
    impl[T: Data] &T, &mut T => |value, reply| T::write(value, reply);
    impl[K: Data, T: Data] HashMap<K, T>, BTreeMap<K, T> => |map, reply| Vec::from_iter(map).write(reply);
    impl[T: Data] Option<T> => |option, reply| match option {
        None => reply.word("n"),
        Some(_) if std::mem::size_of::<T>() == 0 => reply.word("m1 k$ kSome"),
        Some(value) => value.write(reply),
    };
    impl[T: Data, E] Result<T, E> => |result, reply| match result {
        Ok(value) => value.write(reply),
        Err(_) => reply.word("m1 k$ kErr"),
    };
}

impl Data for bool {
    fn write(&self, reply: &mut Reply) {
        reply.tagged("b", &(*self as u8));
    }

    fn holds_true(&self) -> bool {
        *self
    }
}

/// Any result. `M` only keeps the two implementations apart, and the compiler works it out.
pub trait Give<M> {
    /// Of the result, or of its items if it is an iterator.
    type Plain;

    fn is_true(&self) -> bool {
        false
    }

    /// Whether it stopped at `take` items.
    fn give(self, reply: &mut Reply, take: i64) -> bool;
}

impl<T: Data> Give<()> for T {
    type Plain = T;

    fn is_true(&self) -> bool {
        self.holds_true()
    }

    fn give(self, reply: &mut Reply, _: i64) -> bool {
        self.write(reply);
        false
    }
}

impl<M, I: Iterator> Give<(M,)> for I
where
    I::Item: Give<M>,
{
    type Plain = <I::Item as Give<M>>::Plain;

    fn give(mut self, reply: &mut Reply, take: i64) -> bool {
        let mut items = Reply { words: String::new(), ..*reply };
        let mut count = 0;
        while count != take {
            match self.next() {
                Some(item) => item.give(&mut items, -1),
                None => break,
            };
            count += 1;
            if count > reply.most_items {
                reply.word("m2 k$ kunreadable ktext kendless");
                return false;
            }
        }
        reply.tagged("l", &count);
        reply.words += &items.words;
        count == take
    }
}
