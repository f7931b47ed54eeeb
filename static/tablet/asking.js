// While a tablet awaits the teacher's approval, its page answers 202. A plain script, for any browser.

setInterval(function () {
  var request = new XMLHttpRequest();
  request.open("HEAD", location.href);
  request.onload = function () {
    if (request.status === 200) location.reload();
  };
  request.send();
}, 2000);
