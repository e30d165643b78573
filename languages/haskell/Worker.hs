-- | Calls the answer for each request. See docs/reference/adding-a-language.md.
module Worker (Call, serve, returns, performs) where

import Control.Exception
import Control.Monad
import qualified Data.ByteString.Builder as Builder
import qualified Data.ByteString.Char8 as Bytes
import qualified Data.ByteString.Lazy as Lazy
import GHC.IO.Handle.FD (fdToHandle)
import System.Exit
import System.IO
import Values

-- | From whether the value is wanted, and the arguments.
type Call = Bool -> [Value] -> IO Value

-- | A pure value is evaluated even if it is not wanted, since its errors would else stay hidden.
returns :: ([Value] -> Value) -> Call
returns function _ = return . function

performs :: ([Value] -> IO Value) -> Call
performs action isWanted = fmap (if isWanted then id else const Null) . action

success :: Int -> Value -> Value
success count value = Object (("truthy", Boolean isTrue) : rest)
  where
    isTrue = case value of
      Boolean truth -> truth
      _ -> False
    rest = case value of
      List items | count >= 0 -> start List (take count items)
      Text letters | count >= 0 -> start Text (take count letters)
      _ -> [("value", value)]
    start wrap items = ("value", wrap items) : [("more", Boolean True) | length items == count]

failure :: SomeException -> Value
failure problem
  | Just ExitSuccess <- fromException problem = Object [("exit", Whole 0)]
  | Just (ExitFailure status) <- fromException problem = Object [("exit", Whole (toInteger status))]
  | Just TooLong <- fromException problem = success (-1) (described "unreadable" "it is too long")
  | Just StackOverflow <- fromException problem = Object [text, ("cause", Text "stack")]
  | Just Overflow <- fromException problem = Object [text, ("cause", Text "numbers")]
  | otherwise = Object [text]
  where
    text = ("error", Text (take 300 (takeWhile (/= '\n') (displayException problem))))

-- | Even the text of an error may raise another.
evaluated :: IO Value -> IO Bytes.ByteString
evaluated reply =
  try (reply >>= evaluate . Lazy.toStrict . Builder.toLazyByteString . written)
    >>= either (evaluated . return . failure) return

answer :: [Call] -> [Value] -> IO Value
answer calls (Whole index : _fresh : Boolean isWanted : _arguments : Whole count : arguments) = do
  -- An endless answer is stopped from outside, and must have written what it printed by then.
  hSetBuffering stdout (if count >= 0 then NoBuffering else BlockBuffering Nothing)
  value <- (calls !! fromInteger index) isWanted arguments `finally` hFlush stdout
  return (success (fromInteger count) value)

serve :: [Call] -> IO ()
serve calls = do
  requests <- fdToHandle 3
  replies <- fdToHandle 4
  let send reply = evaluated reply >>= Bytes.hPutStrLn replies >> hFlush replies
  send (return (Object []))
  forever (Bytes.hGetLine requests >>= send . answer calls . values . Bytes.words)
