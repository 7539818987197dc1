// One move of match-3 from Dart, through dart:ffi as in Flutter:
//
//     dart match3.dart
import 'dart:ffi';
import 'dart:io';

final class Board extends Opaque {}

final class Point extends Struct {
  @Int32()
  external int x, y;
}

final class Move extends Struct {
  external Point from, to;
}

final class Rng extends Struct {
  external Pointer<Void> below, user;
  @Uint64()
  external int state, increment;
}

const defaultIterations = 50, statScore = 1201;

final gpz = switch (Platform.operatingSystem) {
  'ios' => DynamicLibrary.process(),
  'macos' => DynamicLibrary.open('libgridpuzzle.dylib'),
  'windows' => DynamicLibrary.open('gridpuzzle.dll'),
  _ => DynamicLibrary.open('libgridpuzzle.so'),
};

final seed = gpz.lookupFunction<Void Function(Pointer<Rng>, Uint64, Uint64),
    void Function(Pointer<Rng>, int, int)>('gpz_rng_seed');
final create = gpz.lookupFunction<Int32 Function(Int32, Int32, Int32, Pointer, Pointer<Pointer<Board>>),
    int Function(int, int, int, Pointer, Pointer<Pointer<Board>>)>('gpz_match3_create');
final destroy = gpz.lookupFunction<Void Function(Pointer<Board>),
    void Function(Pointer<Board>)>('gpz_match3_destroy');
final generate = gpz.lookupFunction<Int32 Function(Pointer<Board>, Pointer<Rng>, Int32, Pointer<Int32>),
    int Function(Pointer<Board>, Pointer<Rng>, int, Pointer<Int32>)>('gpz_match3_generate');
final listMoves = gpz.lookupFunction<Int32 Function(Pointer<Board>, Pointer<Move>, Int32),
    int Function(Pointer<Board>, Pointer<Move>, int)>('gpz_match3_moves');
final play = gpz.lookupFunction<Int32 Function(Pointer<Board>, Move, Pointer<Rng>),
    int Function(Pointer<Board>, Move, Pointer<Rng>)>('gpz_match3_play');
final kindAt = gpz.lookupFunction<Int32 Function(Pointer<Board>, Point),
    int Function(Pointer<Board>, Point)>('gpz_match3_get');
final stat = gpz.lookupFunction<Int32 Function(Pointer<Board>, Int32),
    int Function(Pointer<Board>, int)>('gpz_match3_stat');
final statusText = gpz.lookupFunction<Pointer<Uint8> Function(Int32),
    Pointer<Uint8> Function(int)>('gpz_status_text');

// An app would take these two from package:ffi; here they come from libc, so that the example needs no package.
final libc = Platform.isWindows ? DynamicLibrary.open('msvcrt.dll') : DynamicLibrary.process();
final malloc = libc.lookupFunction<Pointer Function(Size), Pointer Function(int)>('malloc');
final free = libc.lookupFunction<Void Function(Pointer), void Function(Pointer)>('free');

String textOf(int status) {
  final text = statusText(status);
  return String.fromCharCodes([for (var i = 0; text[i] != 0; i++) text[i]]);
}

int check(int result) => result >= 0 ? result : throw StateError(textOf(result));

const side = 8, kinds = 5;

void playOneMove(Pointer<Board> board, Pointer<Rng> rng, Pointer<Move> firstMove) {
  check(generate(board, rng, defaultIterations, nullptr));
  check(listMoves(board, firstMove, 1));
  final move = firstMove.ref;
  check(play(board, move, rng));
  final score = stat(board, statScore);
  print('Swapped (${move.from.x}, ${move.from.y}) and (${move.to.x}, ${move.to.y}) for $score points:');

  final at = Struct.create<Point>();
  for (at.y = side - 1; at.y >= 0; at.y--) {
    print(String.fromCharCodes([for (at.x = 0; at.x < side; at.x++) 'A'.codeUnitAt(0) - 1 + kindAt(board, at)]));
  }

  move.to = move.from;
  print('A move to the same cell: ${textOf(play(board, move, rng))}');
}

void main() {
  final rng = malloc(sizeOf<Rng>()).cast<Rng>();
  final move = malloc(sizeOf<Move>()).cast<Move>();
  final board = malloc(sizeOf<Pointer>()).cast<Pointer<Board>>();
  try {
    seed(rng, 42, 0);
    check(create(side, side, kinds, nullptr, board));
    playOneMove(board.value, rng, move);
  } finally {
    destroy(board.value);
    [rng, move, board].forEach(free);
  }
}
