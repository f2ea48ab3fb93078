namespace System
{
    public readonly struct Index : IEquatable<Index>
    {
        public extern Index(int value, bool fromEnd = false);
        [JsOperator("new")] public static extern Index FromStart(int value);
        public static extern Index FromEnd(int value);
        [JsOperator("new")] public static extern implicit operator Index(int value);
        public extern int Value { get; }
        public extern bool IsFromEnd { get; }
        public extern int GetOffset(int length);
    }

    public readonly struct Range : IEquatable<Range>
    {
        public extern Range(Index start, Index end);
        public extern Index Start { get; }
        public extern Index End { get; }
        public extern (int Offset, int Length) GetOffsetAndLength(int length);
    }
}
