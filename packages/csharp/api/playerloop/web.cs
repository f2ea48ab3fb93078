using System;

namespace UnityEngine
{
    public partial class WWW : CustomYieldInstruction, IDisposable
    {
        public extern WWW(string url);
        public extern WWW(string url, WWWForm form);
        public extern WWW(string url, Bytes postData);
        public extern string url { get; }
        public extern string text { get; }
        public extern string error { get; }
        public extern Bytes bytes { get; }
        public extern bool isDone { get; }
        public extern int bytesDownloaded { get; }
        public extern float progress { get; }
        public extern float uploadProgress { get; }
        public extern override bool keepWaiting { get; }
        [JsName("Dispose")] public extern void Dispose();
        public static extern string EscapeURL(string s);
        public static extern string UnEscapeURL(string s);
    }

    public partial class WWWForm
    {
        public extern WWWForm();
        public extern Bytes data { get; }
        public extern void AddField(string fieldName, string value);
        public extern void AddField(string fieldName, int i);
        public extern void AddBinaryData(string fieldName, Bytes contents);
        public extern void AddBinaryData(string fieldName, Bytes contents, string fileName);
        public extern void AddBinaryData(string fieldName, Bytes contents, string fileName, string mimeType);
    }
}

namespace UnityEngine.Networking
{
    public partial class UnityWebRequest : IDisposable
    {
        [JsStringEnum] public enum Result { InProgress, Success, ConnectionError, ProtocolError, DataProcessingError }

        public const string kHttpVerbGET = "GET", kHttpVerbHEAD = "HEAD", kHttpVerbPOST = "POST";
        public const string kHttpVerbPUT = "PUT", kHttpVerbDELETE = "DELETE";
        public extern UnityWebRequest();
        public extern UnityWebRequest(string url);
        public extern UnityWebRequest(string url, string method);
        public extern UnityWebRequest(string url, string method, DownloadHandler downloadHandler, UploadHandler uploadHandler);
        public extern string url { get; set; }
        public extern string method { get; set; }
        public extern int timeout { get; set; }
        public extern int redirectLimit { get; set; }
        public extern DownloadHandler downloadHandler { get; set; }
        public extern UploadHandler uploadHandler { get; set; }
        public extern Result result { get; }
        public extern string error { get; }
        public extern bool isDone { get; }
        public extern bool isHttpError { get; }
        public extern bool isNetworkError { get; }
        public extern float downloadProgress { get; }
        public extern float uploadProgress { get; }
        // Unity has these as longs, which would be bigints here.
        public extern int responseCode { get; }
        public extern int downloadedBytes { get; }
        public extern int uploadedBytes { get; }
        public extern UnityWebRequestAsyncOperation SendWebRequest();
        public extern void Abort();
        [JsName("Dispose")] public extern void Dispose();
        public extern string GetRequestHeader(string name);
        public extern string GetResponseHeader(string name);
        public extern void SetRequestHeader(string name, string value);
        public static extern UnityWebRequest Get(string uri);
        public static extern UnityWebRequest Head(string uri);
        public static extern UnityWebRequest Delete(string uri);
        public static extern UnityWebRequest Post(string uri, string postData);
        public static extern UnityWebRequest Post(string uri, string postData, string contentType);
        public static extern UnityWebRequest Post(string uri, WWWForm formData);
        public static extern UnityWebRequest PostWwwForm(string uri, string form);
        public static extern UnityWebRequest Put(string uri, string bodyData);
        public static extern UnityWebRequest Put(string uri, Bytes bodyData);
        public static extern string EscapeURL(string s);
        public static extern string UnEscapeURL(string s);
    }

    [JsType("UnityWebRequestAsyncOperation")]
    public partial class UnityWebRequestAsyncOperation : AsyncOperation
    {
        public extern UnityWebRequest webRequest { get; }
    }

    public abstract partial class DownloadHandler : IDisposable
    {
        public extern Bytes data { get; }
        public extern string text { get; }
        public extern bool isDone { get; }
        [JsName("Dispose")] public extern void Dispose();
    }

    public sealed partial class DownloadHandlerBuffer : DownloadHandler
    {
        public extern DownloadHandlerBuffer();
        public static extern string GetContent(UnityWebRequest www);
    }

    public abstract partial class UploadHandler : IDisposable
    {
        public extern string contentType { get; set; }
        [JsName("Dispose")] public extern void Dispose();
    }

    public sealed partial class UploadHandlerRaw : UploadHandler
    {
        public extern UploadHandlerRaw(Bytes data);
        public extern Bytes data { get; }
    }
}
