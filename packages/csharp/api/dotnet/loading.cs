namespace System
{
    public sealed class TypeInitializationException : SystemException
    {
        public extern TypeInitializationException(string fullTypeName, Exception innerException);
        public extern string TypeName { get; }
    }
}
