namespace System
{
    public delegate void Action();
    public delegate TResult Func<out TResult>();
    public delegate void Action<in T>(T obj);
    public delegate TResult Func<in T, out TResult>(T arg);
    #for N in 2..8
        public delegate void Action<in T1, ..., in T$N>(T1 arg1, ..., T$N arg$N);
        public delegate TResult Func<in T1, ..., in T$N, out TResult>(T1 arg1, ..., T$N arg$N);
    public delegate bool Predicate<in T>(T obj);
    public delegate int Comparison<in T>(T x, T y);
    public delegate TOutput Converter<in TInput, out TOutput>(TInput input);
    public delegate void EventHandler(object sender, EventArgs e);
    public delegate void EventHandler<TEventArgs>(object sender, TEventArgs e);

    public class EventArgs
    {
        public extern EventArgs();
        public static readonly EventArgs Empty;
    }
}
