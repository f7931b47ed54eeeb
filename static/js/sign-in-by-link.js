// Sends the form of a one-time sign-in, so that opening the link is enough.
document.getElementById("sign-in-by-link").submit();
