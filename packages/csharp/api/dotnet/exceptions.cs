using System.Collections.Generic;

namespace System
{
    public class Exception
    {
        public extern Exception();
        public extern Exception(string message);
        public extern Exception(string message, Exception innerException);
        public extern virtual string Message { get; }
        public extern virtual string StackTrace { get; }
        public extern Exception InnerException { get; }
        public extern virtual Exception GetBaseException();
    }

    public class SystemException : Exception
    {
        public extern SystemException();
        public extern SystemException(string message);
        public extern SystemException(string message, Exception innerException);
    }

    public class ApplicationException : Exception
    {
        public extern ApplicationException();
        public extern ApplicationException(string message);
        public extern ApplicationException(string message, Exception innerException);
    }

    public class ArgumentException : SystemException
    {
        public extern ArgumentException();
        public extern ArgumentException(string message);
        public extern ArgumentException(string message, Exception innerException);
        public extern ArgumentException(string message, string paramName);
        public extern ArgumentException(string message, string paramName, Exception innerException);
        public extern string ParamName { get; }
    }

    public class ArgumentNullException : ArgumentException
    {
        public extern ArgumentNullException();
        public extern ArgumentNullException(string paramName);
        public extern ArgumentNullException(string paramName, string message);
    }

    public class ArgumentOutOfRangeException : ArgumentException
    {
        public extern ArgumentOutOfRangeException();
        public extern ArgumentOutOfRangeException(string paramName);
        public extern ArgumentOutOfRangeException(string paramName, string message);
        public extern ArgumentOutOfRangeException(string paramName, object actualValue, string message);
        public extern object ActualValue { get; }
    }

    public class ArithmeticException : SystemException
    {
        public extern ArithmeticException();
        public extern ArithmeticException(string message);
        public extern ArithmeticException(string message, Exception innerException);
    }

    public class FormatException : SystemException
    {
        public extern FormatException();
        public extern FormatException(string message);
        public extern FormatException(string message, Exception innerException);
    }

    public class IndexOutOfRangeException : SystemException
    {
        public extern IndexOutOfRangeException();
        public extern IndexOutOfRangeException(string message);
        public extern IndexOutOfRangeException(string message, Exception innerException);
    }

    public class InvalidCastException : SystemException
    {
        public extern InvalidCastException();
        public extern InvalidCastException(string message);
        public extern InvalidCastException(string message, Exception innerException);
    }

    public class InvalidOperationException : SystemException
    {
        public extern InvalidOperationException();
        public extern InvalidOperationException(string message);
        public extern InvalidOperationException(string message, Exception innerException);
    }

    public class NotImplementedException : SystemException
    {
        public extern NotImplementedException();
        public extern NotImplementedException(string message);
        public extern NotImplementedException(string message, Exception innerException);
    }

    public class NotSupportedException : SystemException
    {
        public extern NotSupportedException();
        public extern NotSupportedException(string message);
        public extern NotSupportedException(string message, Exception innerException);
    }

    public class NullReferenceException : SystemException
    {
        public extern NullReferenceException();
        public extern NullReferenceException(string message);
        public extern NullReferenceException(string message, Exception innerException);
    }

    public class TimeoutException : SystemException
    {
        public extern TimeoutException();
        public extern TimeoutException(string message);
        public extern TimeoutException(string message, Exception innerException);
    }

    public class UnauthorizedAccessException : SystemException
    {
        public extern UnauthorizedAccessException();
        public extern UnauthorizedAccessException(string message);
        public extern UnauthorizedAccessException(string message, Exception innerException);
    }

    public class PlatformNotSupportedException : NotSupportedException
    {
        public extern PlatformNotSupportedException();
        public extern PlatformNotSupportedException(string message);
        public extern PlatformNotSupportedException(string message, Exception innerException);
    }

    public class DivideByZeroException : ArithmeticException
    {
        public extern DivideByZeroException();
        public extern DivideByZeroException(string message);
        public extern DivideByZeroException(string message, Exception innerException);
    }

    public class OverflowException : ArithmeticException
    {
        public extern OverflowException();
        public extern OverflowException(string message);
        public extern OverflowException(string message, Exception innerException);
    }

    public class ObjectDisposedException : InvalidOperationException
    {
        public extern ObjectDisposedException(string objectName);
        public extern ObjectDisposedException(string objectName, string message);
        public extern string ObjectName { get; }
    }

    public class AggregateException : Exception
    {
        public extern AggregateException(params Exception[] innerExceptions);
        public extern AggregateException(IEnumerable<Exception> innerExceptions);
        public extern AggregateException(string message, params Exception[] innerExceptions);
        public extern AggregateException(string message, IEnumerable<Exception> innerExceptions);
        public extern AggregateException Flatten();
        public extern IReadOnlyList<Exception> InnerExceptions { get; }
    }
}

namespace System.Collections.Generic
{
    public class KeyNotFoundException : SystemException
    {
        public extern KeyNotFoundException();
        public extern KeyNotFoundException(string message);
        public extern KeyNotFoundException(string message, Exception innerException);
    }
}

namespace System.IO
{
    public class IOException : SystemException
    {
        public extern IOException();
        public extern IOException(string message);
        public extern IOException(string message, Exception innerException);
    }

    public class FileNotFoundException : IOException
    {
        public extern FileNotFoundException();
        public extern FileNotFoundException(string message);
        public extern FileNotFoundException(string message, Exception innerException);
    }

    public class InvalidDataException : SystemException
    {
        public extern InvalidDataException();
        public extern InvalidDataException(string message);
        public extern InvalidDataException(string message, Exception innerException);
    }
}

namespace System.Runtime.CompilerServices
{
    public class SwitchExpressionException : InvalidOperationException
    {
        public extern SwitchExpressionException();
        public extern SwitchExpressionException(string message);
        public extern SwitchExpressionException(string message, Exception innerException);
    }
}

namespace UnityEngine
{
    public class UnityException : System.Exception
    {
        public extern UnityException();
        public extern UnityException(string message);
        public extern UnityException(string message, System.Exception innerException);
    }
}
