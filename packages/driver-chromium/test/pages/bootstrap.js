import 'bootstrap/dist/css/bootstrap.min.css';
import 'bootstrap/dist/js/bootstrap.bundle.min.js';

document.querySelector('main').innerHTML = `
  <nav class="navbar navbar-expand"><a class=navbar-brand href=#>Shop</a><ul class=navbar-nav>
    <li class=nav-item><a class="nav-link active" aria-current=page href=#>Stock</a>
    <li class=nav-item><a class="nav-link disabled" aria-disabled=true>Reports</a>
    <li class="nav-item dropdown"><a class="nav-link dropdown-toggle opens-menu" href=# role=button data-bs-toggle=dropdown aria-expanded=false>Account</a>
      <ul class=dropdown-menu><li><h6 class=dropdown-header>Ada</h6><li><hr class=dropdown-divider><li><button class=dropdown-item>Leave</button></ul></ul></nav>
  <ol class=breadcrumb><li class=breadcrumb-item><a href=#>Home</a><li class="breadcrumb-item active" aria-current=page>Stock</ol>
  <div class="alert alert-warning alert-dismissible" role=alert><b>Low</b> stock<button class=btn-close aria-label=Close></button></div>
  <button class="btn position-relative text-uppercase">Inbox<span class="badge position-absolute">9<span class=visually-hidden>unread</span></span></button>
  <button class=btn disabled><span class=spinner-border aria-hidden=true></span><span role=status>Saving</span></button>
  <div class=btn-group role=group aria-label=Size><input type=radio class=btn-check id=small checked><label class=btn for=small>Small</label></div>
  <form class=was-validated><div class=form-floating><input class=form-control id=mail type=email value=x placeholder=Hint><label for=mail>Email</label></div>
    <div class="form-check form-switch"><input class=form-check-input type=checkbox role=switch id=news><label class=form-check-label for=news>News</label></div>
    <div class=input-group><span class=input-group-text>$</span><input class=form-control><select class=form-select><option>Net<option>Gross</select></div></form>
  <div class=progress role=progressbar aria-label=Sold aria-valuenow=25><div class=progress-bar>25%</div></div>
  <ul class="nav nav-tabs"><li class=nav-item><button class="nav-link active" data-bs-toggle=tab data-bs-target=#one>One</button>
    <li class=nav-item><button class="nav-link opens-tab" data-bs-toggle=tab data-bs-target=#two>Two</button></ul>
  <div class=tab-content><div class="tab-pane active" id=one tabindex=0>First</div><div class=tab-pane id=two>Second</div></div>
  <div class=accordion><h2><button class="accordion-button collapsed" data-bs-toggle=collapse data-bs-target=#more aria-expanded=false>More</button></h2><div id=more class=collapse>Folded</div></div>
  <table class=table><thead><tr><th>Part<th><tbody><tr><th scope=row>Bolt<td><button class=btn>Order</button><tr><th scope=row>Nut<td><button class=btn>Order</button></table>
  <div class=card><div class=card-body><h5>Offer</h5><a href=# class=stretched-link>See it</a></div></div>
  <button class="btn opens-dialog" data-bs-toggle=modal data-bs-target=#ask>Remove</button>
  <div class=modal id=ask tabindex=-1 aria-labelledby=question aria-hidden=true><div class=modal-dialog><div class=modal-content>
    <h1 id=question>Sure?</h1><button class=btn-close data-bs-dismiss=modal aria-label=Close></button></div></div></div>`;
dispatchEvent(new Event('load'));
