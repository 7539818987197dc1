// One move of match-3 from C#, through P/Invoke as in Unity:
//
//     mcs Match3.cs && mono Match3.exe
using System;
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Sequential)]
public struct Point { public int X, Y; }

[StructLayout(LayoutKind.Sequential)]
public struct Move { public Point From, To; }

[StructLayout(LayoutKind.Sequential)]
public struct Rng { public IntPtr Below, User; public ulong State, Increment; }

static class Gpz
{
#if UNITY_IOS && !UNITY_EDITOR
    const string Library = "__Internal";
#else
    const string Library = "gridpuzzle";
#endif
    const CallingConvention C = CallingConvention.Cdecl;

    public const int DefaultIterations = 50, StatScore = 1201;

    [DllImport(Library, CallingConvention = C)]
    public static extern void gpz_rng_seed(out Rng rng, ulong seed, ulong stream);
    [DllImport(Library, CallingConvention = C)]
    public static extern int gpz_match3_create(int width, int height, int kinds, IntPtr allocator, out IntPtr board);
    [DllImport(Library, CallingConvention = C)]
    public static extern void gpz_match3_destroy(IntPtr board);
    [DllImport(Library, CallingConvention = C)]
    public static extern int gpz_match3_generate(IntPtr board, ref Rng rng, int maxIterations, IntPtr guardTrips);
    [DllImport(Library, CallingConvention = C)]
    public static extern int gpz_match3_moves(IntPtr board, [Out] Move[] moves, int capacity);
    [DllImport(Library, CallingConvention = C)]
    public static extern int gpz_match3_play(IntPtr board, Move move, ref Rng rng);
    [DllImport(Library, CallingConvention = C)]
    public static extern int gpz_match3_get(IntPtr board, Point at);
    [DllImport(Library, CallingConvention = C)]
    public static extern int gpz_match3_stat(IntPtr board, int stat);

    // Not declared as a string, which the runtime would free: the text belongs to the library.
    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr gpz_status_text(int status);

    public static string Text(int status) => Marshal.PtrToStringAnsi(gpz_status_text(status));
    public static int Check(int result) => result >= 0 ? result : throw new InvalidOperationException(Text(result));
}

static class Program
{
    const int Side = 8, Kinds = 5;

    static void Main()
    {
        Gpz.gpz_rng_seed(out Rng rng, 42, 0);
        Gpz.Check(Gpz.gpz_match3_create(Side, Side, Kinds, IntPtr.Zero, out IntPtr board));
        try {
            Play(board, ref rng);
        } finally {
            Gpz.gpz_match3_destroy(board);
        }
    }

    static void Play(IntPtr board, ref Rng rng)
    {
        Gpz.Check(Gpz.gpz_match3_generate(board, ref rng, Gpz.DefaultIterations, IntPtr.Zero));
        var moves = new Move[Gpz.Check(Gpz.gpz_match3_moves(board, null, 0))];
        Gpz.gpz_match3_moves(board, moves, moves.Length);

        Move move = moves[0];
        Gpz.Check(Gpz.gpz_match3_play(board, move, ref rng));
        int score = Gpz.gpz_match3_stat(board, Gpz.StatScore);
        Console.WriteLine($"Swapped ({move.From.X}, {move.From.Y}) and ({move.To.X}, {move.To.Y}) for {score} points:");
        for (int y = Side - 1; y >= 0; y--) {
            for (int x = 0; x < Side; x++)
                Console.Write((char)('A' - 1 + Gpz.gpz_match3_get(board, new Point { X = x, Y = y })));
            Console.WriteLine();
        }

        move.To = move.From;
        Console.WriteLine("A move to the same cell: " + Gpz.Text(Gpz.gpz_match3_play(board, move, ref rng)));
    }
}
