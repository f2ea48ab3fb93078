using System;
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

#for Namespace, Name, Base in
    (System, SystemException, Exception),
    (System, ApplicationException, Exception),
    (System, ArithmeticException, SystemException),
    (System, FormatException, SystemException),
    (System, IndexOutOfRangeException, SystemException),
    (System, InvalidCastException, SystemException),
    (System, InvalidOperationException, SystemException),
    (System, NotImplementedException, SystemException),
    (System, NotSupportedException, SystemException),
    (System, NullReferenceException, SystemException),
    (System, TimeoutException, SystemException),
    (System, UnauthorizedAccessException, SystemException),
    (System, PlatformNotSupportedException, NotSupportedException),
    (System, DivideByZeroException, ArithmeticException),
    (System, OverflowException, ArithmeticException),
    (System.Collections.Generic, KeyNotFoundException, SystemException),
    (System.IO, IOException, SystemException),
    (System.IO, FileNotFoundException, IOException),
    (System.IO, InvalidDataException, SystemException),
    (System.Runtime.CompilerServices, SwitchExpressionException, InvalidOperationException),
    (UnityEngine, UnityException, Exception)
    namespace $Namespace
    {
        public class $Name : $Base
        {
            public extern $Name();
            public extern $Name(string message);
            public extern $Name(string message, Exception innerException);
        }
    }
