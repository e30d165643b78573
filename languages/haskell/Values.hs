-- | The words of docs/reference/adding-a-language.md, and the conversions that a generated call is made of.
module Values where

import Control.Exception
import Data.ByteString.Builder
import qualified Data.ByteString as Raw
import qualified Data.ByteString.Char8 as Bytes
import Data.Char
import Data.Ratio
import GHC.Foreign (peekCStringLen)
import Numeric
import System.Environment
import System.IO
import System.IO.Unsafe

data Value
  = Whole Integer
  | Decimal String
  | Boolean {toBoolean :: Bool}
  | Text String
  | List [Value]
  | Object [(String, Value)]
  | Fraction Integer Integer
  | Null

data TooLong = TooLong deriving (Show)

instance Exception TooLong

-- | Half of what others write, since a list that is kept to be counted takes much memory.
mostItems :: Int
mostItems = read (unsafePerformIO (getEnv "CADDIE_MOST_ITEMS")) `div` 2

values :: [Bytes.ByteString] -> [Value]
values = foldr push []
  where
    push word later = case Bytes.head word of
      'i' -> Whole number : later
      'f' -> Decimal (Bytes.unpack rest) : later
      'b' -> Boolean (number == 1) : later
      'c' -> Text [chr (fromInteger number)] : later
      's' -> Text (unhexed rest) : later
      'l' | (items, others) <- splitAt (fromInteger number) later -> List items : others
      _ -> Null : later
      where
        rest = Bytes.tail word
        Just (number, _) = Bytes.readInteger rest

unhexed :: Bytes.ByteString -> String
unhexed digits = unsafePerformIO (Raw.useAsCStringLen bytes (peekCStringLen utf8))
  where
    (bytes, _) = Bytes.unfoldrN (Bytes.length digits `div` 2) (\at -> Just (byte at, at + 2)) 0
    byte at = chr (16 * digit at + digit (at + 1))
    digit = digitToInt . Bytes.index digits

written :: Value -> Builder
written value = case value of
  Whole number -> string7 " i" <> integerDec number
  Decimal digits -> string7 (" f" ++ digits)
  Boolean truth -> string7 (if truth then " b1" else " b0")
  Text letters -> string7 " s" <> lazyByteStringHex (toLazyByteString (stringUtf8 (finite letters)))
  List items -> string7 " l" <> intDec (length (finite items)) <> foldMap written items
  Object members -> string7 " m" <> intDec (length members) <> foldMap member members
  Fraction above below -> string7 " q" <> integerDec above <> char7 '/' <> integerDec below
  Null -> string7 " n"
  where
    member (key, each) = string7 (" k" ++ key) <> written each
    finite items = if null (drop mostItems items) then items else throw TooLong

toWhole :: Num a => Value -> a
toWhole (Whole number) = fromInteger number

toDecimal :: Read a => Value -> a
toDecimal (Decimal digits) = read digits

toRatio :: Integral a => Value -> Ratio a
toRatio (Decimal digits) = fromRational (fst (head (readSigned readFloat digits)))
toRatio (List [above, below]) = toWhole above % toWhole below
toRatio value = toWhole value

toCharacter :: Value -> Char
toCharacter (Text [letter]) = letter

toText :: Value -> String
toText (Text letters) = letters
toText value = toList toCharacter value

toList :: (Value -> a) -> Value -> [a]
toList convert (List items) = map convert items

fromRatio :: Integral a => Ratio a -> Value
fromRatio ratio = Fraction (toInteger (numerator ratio)) (toInteger (denominator ratio))

fromItems :: Foldable t => (a -> Value) -> t a -> Value
fromItems convert = List . foldr ((:) . convert) []

named :: String -> Value
named name = Object [("$", Text name)]

described :: String -> String -> Value
described name text = Object [("$", Text name), ("text", Text (take 300 text))]
